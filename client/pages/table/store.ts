/** The page's store, and how a dialog keeps in step with it. */

import { effect, untracked } from "@preact/signals-core";
import { createStore } from "../../felt/store";
import type { View } from "../../platform/protocol";
import { type Content, fill } from "../../ui/dom";

export const table = createStore();

type Subject = (view: View) => unknown;

/**
 * Calls `redraw` whenever what `subject` picks out of the revealed view changes, while `node` is shown.
 * A restore may have changed anything, so that counts too.
 */
export function watch(node: Element, subject: Subject, redraw: () => unknown) {
  let drawn = "";
  const stop = effect(() => {
    const before = drawn;
    drawn = JSON.stringify([subject(table.revealed), table.restores.value]);
    if (before && !node.isConnected) stop();
    else if (before && before !== drawn) untracked(redraw);
  });
}

/** Fills a node from the view, and again whenever its subject changes. */
export function live(node: HTMLElement, subject: Subject, content: (view: View) => Content) {
  const draw = () => fill(node, content(table.revealed));
  watch(node, subject, draw);
  return draw();
}

/** Closes a question once the table has answered it, as the clock may. */
export const closeOn = (dialog: HTMLDialogElement, subject: Subject) =>
  watch(
    dialog,
    () => subject(table.view),
    () => dialog.close(),
  );
