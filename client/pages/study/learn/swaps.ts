/** The strategy card's part on the swap: a grid of draws by what is already held. */

import words from "#words/learn";
import { money, percent } from "../../../platform/format";
import type { Draw, Holding, SwapCard } from "../../../platform/protocol";
import { table } from "../../../study/frame";
import { h } from "../../../ui/dom";

const say = words.swapRules;

export function swapRules({ rules, house_edge, cost }: SwapCard, ante: number) {
  // A line or a column that never swaps is one thing fewer to remember.
  const swapped = rules.filter(({ swap }) => swap);
  const draws = (Object.keys(say.draws) as Draw[]).filter((each) =>
    swapped.some(({ draw }) => draw === each),
  );
  const holdings = (Object.keys(say.holdings) as Holding[]).filter((each) =>
    swapped.some(({ holding }) => holding === each),
  );
  const cell = (draw: Draw, holding: Holding) =>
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
