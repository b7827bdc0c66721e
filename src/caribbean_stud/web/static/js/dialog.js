import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/**
 * Opens a modal dialog in place of any other. Escape, its button or a tap outside closes it.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} content
 */
export function openDialog(title, ...content) {
  document.querySelector("dialog")?.close();
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && close(),
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      h("button", { class: "button quiet", "aria-label": t.close, onclick: close }, icon("close")),
    ),
    // Focusable so that a keyboard can scroll it.
    h("div", { class: "dialog-body stack", tabindex: 0 }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
