/** The offer of a code, to a player who has played enough to care. It never takes the keyboard. */

import words from "#words/player";
import { recall, remember } from "../platform/storage";
import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { openCode } from "./code";

const LATER_MS = 7 * 24 * 60 * 60 * 1000;
const say = words.offer;

export const isPutOff = () => Date.now() < recall("code later", 0);

/** @param onAnswer when there may be no more need of it */
export function codeOffer(onAnswer: () => unknown) {
  const accept = () => openCode().addEventListener("close", onAnswer);
  function putOff() {
    remember("code later", Date.now() + LATER_MS);
    node.hidden = true;
    onAnswer();
  }
  const node = h(
    "aside.code-offer",
    { "aria-label": words.code.title, hidden: true },
    h("p", say.why),
    button("", say.yes, accept),
    button("quiet", say.later, putOff),
  );
  return node;
}
