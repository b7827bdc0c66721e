/** What dialogs show while the server is asked, when it says no, and when the table moves on. */

import t from "#words/common";
import words from "#words/table";
import { follow } from "../felt/follow";
import type { View } from "../platform/protocol";
import { explain, persist } from "../platform/transport";
import { openDialog } from "./dialog";
import type { Child } from "./dom";
import { fill, h, set, write } from "./dom";

export type Load = () => Promise<Child[]>;

export type Subject = (view: View) => unknown;

/**
 * A node that fills itself from the server, however many tries that takes.
 * @param subject what in the view puts it out of date
 */
export function loaded(load: Load, subject?: Subject) {
  const node = h("div", { class: "stack" }, h("p", { class: "muted loading" }, words.loading));
  let latest = 0;

  async function attempt() {
    const mine = ++latest;
    const failure = (error: unknown) => [
      h("p", { role: "alert" }, explain(error)),
      h("button", { class: "button", onclick: attempt }, t.retry),
    ];
    function show(content: Child[]) {
      if (mine === latest) fill(set(node, { "aria-busy": null }), content);
      return mine === latest && node.isConnected;
    }
    set(node, { "aria-busy": "true" });
    show(await persist(load, (error) => show(failure(error))).catch(failure));
  }

  attempt();
  if (subject) follow(node, subject, attempt);
  return node;
}

export const openLoaded = (title: string, load: Load, subject?: Subject) =>
  openDialog(title, loaded(load, subject));

/** Fills a node from the view, and again whenever its subject changes. */
export function following<E extends Element>(
  node: E,
  view: View,
  subject: Subject,
  content: (view: View) => Child[],
) {
  follow(node, subject, (latest) => fill(node, content(latest)));
  return fill(node, content(view));
}

/** A line that tells how a request went. */
export function outcomeLine() {
  const node = h("p", { role: "status" });

  const say = (sentence: string, refused?: boolean) =>
    write(set(node, { class: `outcome small ${refused ? "loss" : "gain"}` }), sentence);

  function report(work: Promise<unknown>, done: string = "") {
    say("");
    return work.then(
      () => say(done),
      (error) => say(explain(error), true),
    );
  }

  say("");
  return { node, say, report };
}
