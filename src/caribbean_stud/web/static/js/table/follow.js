/** Keeping an open dialog in step with the table. */

/** @import { View } from "../protocol.js" */

/** @type {Map<Element, (view: View) => void>} */
const followers = new Map();
/** @type {View} */
let latest;

/**
 * Calls `redraw` whenever what `subject` picks out of the view changes, while `node` is shown.
 * @param {Element} node
 * @param {(view: View) => unknown} subject
 * @param {(view: View) => unknown} redraw
 */
export function follow(node, subject, redraw) {
  let drawn = JSON.stringify(subject(latest));
  followers.set(node, (view) => {
    const before = drawn;
    drawn = JSON.stringify(subject(view));
    if (drawn !== before) redraw(view);
  });
}

/** @param {View} view */
export function tellFollowers(view) {
  latest = view;
  for (const [node, tell] of followers) {
    if (node.isConnected) tell(view);
    else followers.delete(node);
  }
}
