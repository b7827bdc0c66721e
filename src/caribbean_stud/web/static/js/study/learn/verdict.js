/** One answer, priced and explained. */

import { h } from "../../dom.js";
import { likelihood, money } from "../../format.js";
import { icon } from "../../icons.js";
import { reasons } from "../../reasons.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").Advice} Advice */
/** @typedef {import("../../protocol.js").Decision} Decision */

/**
 * How much more the best play is worth than `decision`, in cents.
 * @param {Advice} advice
 * @param {Decision} decision
 */
export const costOf = (advice, decision) =>
  decision === advice.decision ? 0 : Math.abs(advice.call_value - advice.fold_value);

/**
 * @param {Advice} advice
 * @param {Decision} decision
 */
export function verdict(advice, decision) {
  const right = costOf(advice, decision) === 0;
  const gap = Math.abs(advice.call_value - advice.fold_value);
  const price = gap < 1 ? words.underACent : money(gap, { cents: true });

  /** @type {(play: Decision, value: number) => Node} */
  const worth = (play, value) =>
    h(
      "div",
      { class: play === advice.decision && "best" },
      h("dt", {}, words.averages[play]),
      h("dd", {}, money(value, { signed: true, cents: true })),
    );

  const { no_qualify, win, push, lose } = advice.chances;
  const ends = Object.entries({ no_qualify, win, push, lose }).filter(([, chance]) => chance > 0);
  return h(
    "div",
    { class: "verdict" },
    h(
      "h2",
      { class: right ? "gain" : "loss" },
      icon(right ? "check" : "close"),
      (right ? words.right : words.wrong)[advice.decision](price),
    ),
    h("p", { class: "why" }, reasons[advice.reason]),
    h(
      "dl",
      { class: "worths" },
      worth("fold", advice.fold_value),
      worth("call", advice.call_value),
    ),
    h(
      "div",
      { class: "ends" },
      h(
        "div",
        { class: "ends-bar" },
        words.ifYouCall,
        ends.map(([end, chance]) => h("span", { class: `end-${end}`, "--part": chance })),
      ),
      h(
        "p",
        {},
        ends.map(([end, chance]) =>
          h(
            "span",
            { class: `end-${end}` },
            `${words.ends[/** @type {keyof Advice["chances"]} */ (end)]} ${likelihood(chance)} `,
          ),
        ),
      ),
    ),
  );
}
