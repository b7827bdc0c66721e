/** Over everything, dialogs too: that the line is down, and why an action was refused. */

import t from "#words/common";
import { explain, type Refusal, trouble } from "../platform/transport";
import { h, write } from "./dom";

const REFUSAL_MS = 6000;

const line = h("p.offline", { role: "alert" });
const refusal = h("p.refusal", { role: "alert" });
const node = h("div.banner", line, refusal);
let timer = 0;

/** Nothing outside an open dialog can be drawn over it, so the banner moves in. */
export function raiseBanner() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (node.parentNode !== top) top.append(node);
}

/** The pocket edition has no line to try again. */
const sentenceFor = (why: Refusal) =>
  POCKET ? explain(why) : why.status ? `${explain(why)} ${t.retrying}` : t.offline;

trouble.subscribe((why) => {
  if (why === undefined) return;
  raiseBanner();
  write(line, why ? sentenceFor(why) : "");
  document.body.classList.toggle("cut-off", Boolean(why));
});

export function showRefusal(sentence: string) {
  raiseBanner();
  clearTimeout(timer);
  write(refusal, sentence);
  timer = window.setTimeout(() => write(refusal, ""), REFUSAL_MS);
}
