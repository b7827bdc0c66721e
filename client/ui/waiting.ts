/** What dialogs show while the server is asked, and when it says no. */

import t from "#words/common";
import words from "#words/table";
import { explain, persist } from "../platform/transport";
import { button } from "./controls";
import { openDialog } from "./dialog";
import { type Child, fill, h, set, write } from "./dom";

type Load = () => Promise<Child[]>;
/** Is given the node and a way to load it afresh, for when it goes out of date. */
type KeepUp = (node: Element, reload: () => void) => void;
export type Outcome = ReturnType<typeof outcomeLine>;

/** A node that fills itself from the server, however many tries that takes. */
export function loaded(load: Load, keepUp?: KeepUp) {
  const node = h("div.stack", h("p.muted.loading", words.loading));
  let latest = 0;

  async function attempt() {
    const mine = ++latest;
    const failure = (error: unknown) => [
      h("p", { role: "alert" }, explain(error)),
      button("", t.retry, attempt),
    ];
    function show(content: Child[]) {
      if (mine === latest) fill(set(node, { "aria-busy": null }), content);
      return mine === latest && node.isConnected;
    }
    set(node, { "aria-busy": "true" });
    show(await persist(load, { goOn: (error) => show(failure(error)) }).catch(failure));
  }

  attempt();
  keepUp?.(node, attempt);
  return node;
}

export const openLoaded = (title: string, load: Load, keepUp?: KeepUp) =>
  openDialog(title, loaded(load, keepUp));

/** A line that tells how a request went. */
export function outcomeLine() {
  const node = h("p", { role: "status" });

  const say = (sentence: string, refused?: boolean) =>
    write(set(node, { class: `outcome small ${refused ? "loss" : "gain"}` }), sentence);

  function report(work: Promise<unknown>, done = "") {
    say("");
    return work.then(
      () => say(done),
      (error) => say(explain(error), true),
    );
  }

  say("");
  return { node, say, report };
}
