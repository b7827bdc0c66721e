/** The strategy card's part on the swap: a grid of draws by what is already held. */

import words from "#words/learn";
import { percent } from "../../../platform/format";
import type { Money } from "../../../platform/money";
import type { Draw, Holding, SwapCard } from "../../../platform/protocol";
import { h } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";

const say = words.swapRules;

export function swapRules({ rules, house_edge, cost }: SwapCard, ante: number, money: Money) {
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
      ? h("b", say.swap)
      : h("span", say.keep);
  return h(
    "section.swap-rules",
    h("h3", say.title),
    swapped.length > 0 &&
      dataTable(
        "swap-grid",
        [say.corner, ...holdings.map((holding) => say.holdings[holding])],
        draws.map((draw) => [say.draws[draw], ...holdings.map((holding) => cell(draw, holding))]),
      ),
    h("p.reading", swapped.length > 0 ? say.otherwise : say.never),
    h(
      "p.reading",
      say.cost(percent(house_edge, 4), percent(cost, 4), money(cost * ante * 100, { cents: true })),
    ),
  );
}
