/** Keyboard play: a key presses whichever shown button names it in `aria-keyshortcuts`. */

import { keyOf } from "../taps.js";

/** @param {() => unknown} skip */
export function listenForKeys(skip) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    document.querySelector(".fanfare")?.remove();
    const key = keyOf(event);
    const button = [...document.querySelectorAll("button")].find(
      (each) => each.getAttribute("aria-keyshortcuts") === key && !each.closest("[hidden]"),
    );
    if (button) {
      event.preventDefault();
      button.click();
    } else if (["Space", "Enter", "Escape"].includes(key)) {
      skip();
    }
  });
}
