/** One answer, priced and explained. */

import { shortName } from "../../cards.js";
import { h } from "../../dom.js";
import { brief, likelihood, money, smallMoney } from "../../format.js";
import { icon } from "../../icons.js";
import { why } from "../../reasons.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").Advice} Advice */

/**
 * By "fold", "call", and each card that can be swapped.
 * @param {Advice} advice
 * @returns {Record<string, number>}
 */
const valuesOf = ({ fold_value, call_value, swaps }) => ({
  fold: fold_value,
  call: call_value,
  ...Object.fromEntries(swaps.map(({ card, value }) => [card, value])),
});

/**
 * How much more the best play is worth than `play`.
 * @param {Advice} advice
 * @param {string} play
 */
export const costOf = (advice, play) =>
  Math.max(...Object.values(valuesOf(advice))) - (valuesOf(advice)[play] ?? 0);

/**
 * @param {Advice} advice
 * @param {string} play
 */
function headline(advice, play) {
  const costs = Object.keys(valuesOf(advice)).map((each) => costOf(advice, each));
  const cost = costOf(advice, play);
  const price = smallMoney(cost || (costs.filter(Boolean).sort((a, b) => a - b)[0] ?? 0));
  if (advice.swap)
    return cost ? words.wrongSwap(shortName(advice.swap), price) : words.rightSwap(price);
  if (cost && play !== "call" && play !== "fold") return words.wrongToSwap[advice.decision](price);
  return (cost ? words.wrong : words.right)[advice.decision](price);
}

/**
 * @param {Advice} advice
 * @param {string} play
 */
export function verdict(advice, play) {
  const right = costOf(advice, play) === 0;

  /** @type {(name: string, each: string, write?: typeof brief) => Node} */
  const worth = (name, each, write = (value) => money(value, { signed: true, cents: true })) =>
    h(
      "div",
      { class: each === (advice.swap ?? advice.decision) && "best" },
      h("dt", {}, name),
      h("dd", {}, write(valuesOf(advice)[each] ?? 0, { cents: true })),
    );
  const discards = advice.swaps.map(({ card }) => worth(shortName(card), card, brief));

  const { no_qualify, win, push, lose } = advice.chances;
  const ends = Object.entries({ no_qualify, win, push, lose }).filter(([, chance]) => chance > 0);
  return h(
    "div",
    { class: "verdict" },
    h(
      "h2",
      { class: right ? "gain" : "loss" },
      icon(right ? "check" : "close"),
      headline(advice, play),
    ),
    h("p", { class: "why" }, why(advice)),
    h(
      "dl",
      { class: "worths" },
      worth(words.averages.fold, "fold"),
      worth(words.averages.call, "call"),
    ),
    discards.length > 0 && h("dl", { class: "worths swaps", "aria-label": words.swaps }, discards),
    discards.length === 0 &&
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
