import t from "#words/common";
import type { Child } from "./dom";
import { h } from "./dom";
import { icon } from "./icons";
import { raiseBanner } from "./notice";

/** Opens a modal dialog in place of any other. Escape, its button or a tap outside closes it. */
export function openDialog(title: string, ...content: (Child | Child[])[]): HTMLDialogElement {
  for (const other of document.querySelectorAll("dialog")) {
    if (other.classList.contains("sheet")) other.close();
  }
  return openOver(title, ...content);
}

/** The same, leaving any other open below it. */
export function openOver(title: string, ...content: (Child | Child[])[]): HTMLDialogElement {
  const close = () => dialog.close();
  const dialog: HTMLDialogElement = h(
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

/** Shows a dialog over whatever is open, until it is closed. */
export function showOnTop(dialog: HTMLDialogElement) {
  dialog.addEventListener("close", () => {
    dialog.remove();
    raiseBanner();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseBanner();
  return dialog;
}
