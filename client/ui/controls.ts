import { type Attributes, type Content, h } from "./dom";

/** @param kind its classes besides `button`, like "primary large" */
export const button = (
  kind: string,
  label: Content,
  onclick: () => unknown,
  more: Attributes = {},
) => h("button", { class: `button ${kind}`.trim(), onclick, ...more }, label);

/** A button that cannot be pressed again until its work is done. */
export function workButton(kind: string, label: string, work: () => Promise<unknown>) {
  const node = button(kind, label, async () => {
    node.disabled = true;
    await work();
    node.disabled = false;
  });
  return node;
}

/** The safe answer to a dialog's question, which has the keyboard. */
export function closeButton(label: string) {
  const node = button("primary", label, () => node.closest("dialog")?.close(), { autofocus: true });
  return node;
}
