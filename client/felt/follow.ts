/** Keeping an open dialog in step with the table. */

import type { View } from "../platform/protocol";
import { wentBack } from "./scene";

const followers: Map<Element, (view: View, restored: boolean) => void> = new Map();
let latest: View;

/**
 * Calls `redraw` whenever what `subject` picks out of the view changes, while `node` is shown.
 * A restore may have changed anything, so that counts too.
 */
export function follow(
  node: Element,
  subject: (view: View) => unknown,
  redraw: (view: View) => unknown,
) {
  let drawn = JSON.stringify(subject(latest));
  followers.set(node, (view, restored) => {
    const before = drawn;
    drawn = JSON.stringify(subject(view));
    if (drawn !== before || restored) redraw(view);
  });
}

export function tellFollowers(view: View) {
  const restored = Boolean(latest) && wentBack(latest, view);
  latest = view;
  for (const [node, tell] of followers) {
    if (node.isConnected) tell(view, restored);
    else followers.delete(node);
  }
}
