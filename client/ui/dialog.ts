import t from "#words/common";
import { catchBack } from "./back";
import { button } from "./controls";
import { type Content, h } from "./dom";
import { icon } from "./icons";
import { raiseBanner } from "./notice";

/** Opens a modal dialog in place of any other. Escape, Back or a tap outside closes it. */
export function openDialog(title: string, ...content: Content[]): HTMLDialogElement {
  for (const other of document.querySelectorAll("dialog")) {
    if (other.classList.contains("sheet")) other.close();
  }
  return openOver(title, ...content);
}

/** The same, leaving any other open below it. */
export function openOver(title: string, ...content: Content[]): HTMLDialogElement {
  const close = () => dialog.close();
  const dialog: HTMLDialogElement = h(
    "dialog.sheet",
    { "aria-label": title, onclick: (event: Event) => event.target === dialog && close() },
    h(
      "div.dialog-head",
      h("h2", title),
      button("quiet", icon("close"), close, { "aria-label": t.close }),
    ),
    // Focusable so that a keyboard can scroll it.
    h("div.dialog-body.stack", { tabindex: 0 }, ...content),
  );
  catchBack();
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
