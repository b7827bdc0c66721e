/** The strategy card's part on the swap: a grid of draws by what is already held. */

import { h } from "../../dom.js";
import { money, percent } from "../../format.js";
import { table } from "../frame.js";
import { words } from "./words.js";

/** @import { Draw, Holding, SwapCard } from "../../protocol.js" */

const say = words.swapRules;

/**
 * @param {SwapCard} card
 * @param {number} ante
 */
export function swapRules({ rules, house_edge, cost }, ante) {
  // A line or a column that never swaps is one thing fewer to remember.
  const swapped = rules.filter(({ swap }) => swap);
  const draws = /** @type {Draw[]} */ (Object.keys(say.draws)).filter((each) =>
    swapped.some(({ draw }) => draw === each),
  );
  const holdings = /** @type {Holding[]} */ (Object.keys(say.holdings)).filter((each) =>
    swapped.some(({ holding }) => holding === each),
  );
  /** @type {(draw: Draw, holding: Holding) => Node} */
  const cell = (draw, holding) =>
    swapped.some((rule) => rule.draw === draw && rule.holding === holding)
      ? h("b", {}, say.swap)
      : h("span", {}, say.keep);
  return h(
    "section",
    { class: "swap-rules" },
    h("h3", {}, say.title),
    swapped.length > 0 &&
      table(
        "swap-grid",
        [say.corner, ...holdings.map((holding) => say.holdings[holding])],
        draws.map((draw) => [say.draws[draw], ...holdings.map((holding) => cell(draw, holding))]),
      ),
    h("p", { class: "reading" }, swapped.length > 0 ? say.otherwise : say.never),
    h(
      "p",
      { class: "reading" },
      say.cost(percent(house_edge, 4), percent(cost, 4), money(cost * ante * 100, { cents: true })),
    ),
  );
}
