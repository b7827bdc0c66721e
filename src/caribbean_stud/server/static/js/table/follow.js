/** Keeping an open dialog in step with the table. */

import { wentBack } from "./scene.js";

/** @import { View } from "../protocol.js" */

/** @type {Map<Element, (view: View, restored: boolean) => void>} */
const followers = new Map();
/** @type {View} */
let latest;

/**
 * Calls `redraw` whenever what `subject` picks out of the view changes, while `node` is shown.
 * A restore may have changed anything, so that counts too.
 * @param {Element} node
 * @param {(view: View) => unknown} subject
 * @param {(view: View) => unknown} redraw
 */
export function follow(node, subject, redraw) {
  let drawn = JSON.stringify(subject(latest));
  followers.set(node, (view, restored) => {
    const before = drawn;
    drawn = JSON.stringify(subject(view));
    if (drawn !== before || restored) redraw(view);
  });
}

/** @param {View} view */
export function tellFollowers(view) {
  const restored = Boolean(latest) && wentBack(latest, view);
  latest = view;
  for (const [node, tell] of followers) {
    if (node.isConnected) tell(view, restored);
    else followers.delete(node);
  }
}
