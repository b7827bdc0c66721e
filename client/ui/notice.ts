/** Over everything, dialogs too: that the line is down, and why an action was refused. */

import { h, write } from "./dom";

const REFUSAL_MS = 6000;

const trouble = h("p", { class: "offline", role: "alert" });
const refusal = h("p", { class: "refusal", role: "alert" });
const node = h("div", { class: "banner" }, trouble, refusal);
let timer = 0;

/** Nothing outside an open dialog can be drawn over it, so the banner moves in. */
export function raiseBanner() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (node.parentNode !== top) top.append(node);
}

/** @param sentence why the figures on the page may be old, or "" when they are current */
export function showTrouble(sentence: string) {
  raiseBanner();
  write(trouble, sentence);
  document.body.classList.toggle("cut-off", Boolean(sentence));
}

export function showRefusal(sentence: string) {
  raiseBanner();
  clearTimeout(timer);
  write(refusal, sentence);
  timer = window.setTimeout(() => write(refusal, ""), REFUSAL_MS);
}
