/** Keyboard play: a key presses whichever shown button names it in `aria-keyshortcuts`. */

import { keyOf, shortcutFor } from "./taps";

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const button = shortcutFor(keyOf(event));
    if (button instanceof HTMLElement) {
      event.preventDefault();
      button.click();
    }
  });
}
