/** What dialogs show while the server is asked, and when it says no. */

import { explain } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { fill, h, set, write } from "../../dom.js";
import { t } from "../../words.js";
import { words } from "../words.js";

/** @typedef {() => Promise<import("../../dom.js").Child[]>} Load */

/**
 * A node that fills itself, and offers to try again if it cannot.
 * @param {Load} load
 */
export function loaded(load) {
  const node = h("div", { class: "stack" });
  async function attempt() {
    fill(node, h("p", { class: "muted loading" }, words.loading));
    const content = await load().catch((error) => [
      h("p", { role: "alert" }, explain(error)),
      h("button", { class: "button", onclick: attempt }, t.retry),
    ]);
    fill(node, content);
  }
  attempt();
  return node;
}

/** @type {(title: string, load: Load) => HTMLDialogElement} */
export const openLoaded = (title, load) => openDialog(title, loaded(load));

/** A line that tells how a request went. The table's own banner lies behind a dialog. */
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
