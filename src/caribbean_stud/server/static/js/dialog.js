import { raiseBanner } from "./banner.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/**
 * Opens a modal dialog in place of any other. Escape, its button or a tap outside closes it.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  for (const other of document.querySelectorAll("dialog")) {
    if (other.classList.contains("sheet")) other.close();
  }
  return openOver(title, ...content);
}

/**
 * The same, leaving any other open below it.
 * @type {typeof openDialog}
 */
export function openOver(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-label": title, onclick: (event) => event.target === dialog && close() },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      h("button", { class: "button quiet", "aria-label": t.close, onclick: close }, icon("close")),
    ),
    // Focusable so that a keyboard can scroll it.
    h("div", { class: "dialog-body stack", tabindex: 0 }, ...content),
  );
  return showOnTop(dialog);
}

/**
 * Shows a dialog over whatever is open, until it is closed.
 * @param {HTMLDialogElement} dialog
 */
export function showOnTop(dialog) {
  dialog.addEventListener("close", () => {
    dialog.remove();
    raiseBanner();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseBanner();
  return dialog;
}
