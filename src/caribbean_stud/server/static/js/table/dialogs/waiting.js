/** What dialogs show while the server is asked, when it says no, and when the table moves on. */

import { explain, persist } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { fill, h, set, write } from "../../dom.js";
import { t } from "../../words.js";
import { follow } from "../follow.js";
import { words } from "../words.js";

/** @import { Child } from "../../dom.js" */
/** @import { View } from "../../protocol.js" */
/** @typedef {() => Promise<Child[]>} Load */
/** @typedef {(view: View) => unknown} Subject */

/**
 * A node that fills itself from the server, however many tries that takes.
 * @param {Load} load
 * @param {Subject} [subject] what in the view puts it out of date
 */
export function loaded(load, subject) {
  const node = h("div", { class: "stack" }, h("p", { class: "muted loading" }, words.loading));
  let latest = 0;

  async function attempt() {
    const mine = ++latest;
    /** @param {unknown} error */
    const failure = (error) => [
      h("p", { role: "alert" }, explain(error)),
      h("button", { class: "button", onclick: attempt }, t.retry),
    ];
    /** @param {Child[]} content */
    function show(content) {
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

/** @type {(title: string, load: Load, subject?: Subject) => HTMLDialogElement} */
export const openLoaded = (title, load, subject) => openDialog(title, loaded(load, subject));

/**
 * Fills a node from the view, and again whenever its subject changes.
 * @template {Element} E
 * @param {E} node
 * @param {View} view
 * @param {Subject} subject
 * @param {(view: View) => Child[]} content
 */
export function following(node, view, subject, content) {
  follow(node, subject, (latest) => fill(node, content(latest)));
  return fill(node, content(view));
}

/** A line that tells how a request went. */
export function outcomeLine() {
  const node = h("p", { role: "status" });

  /** @type {(sentence: string, refused?: boolean) => void} */
  const say = (sentence, refused) =>
    write(set(node, { class: `outcome small ${refused ? "loss" : "gain"}` }), sentence);

  /** @type {(work: Promise<unknown>, done?: string) => Promise<void>} */
  function report(work, done = "") {
    say("");
    return work.then(
      () => say(done),
      (error) => say(explain(error), true),
    );
  }

  say("");
  return { node, say, report };
}
