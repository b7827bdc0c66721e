/** Keyboard play: a key presses whichever shown button names it in `aria-keyshortcuts`. */

/** @param {() => unknown} skip */
export function listenForKeys(skip) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    document.querySelector(".fanfare")?.remove();
    // With Hangul switched on the C key types ㅊ, so its place on the keyboard is used instead.
    const key = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : event.code.replace("Key", "");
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
