/** What the jackpot returns, and costs the house, as its meter rises and falls. */

import t from "#words/common";
import words from "#words/odds";
import { moneyIn } from "../../../platform/money";
import type { LongRunReport, Odds } from "../../../platform/protocol";
import { fill, h } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";
import { beside, explained } from "./cells";
import { fitted, roughly, share } from "./numbers";
import type { TrafficForm } from "./traffic";

export function longRun(odds: Odds, traffic: TrafficForm) {
  const run = odds.yours.jackpot.long_run;
  if (!run) return null;
  const money = moneyIn(odds.yours.rules.currency);
  const say = words.longRun;
  const cells = (figure: (run: LongRunReport) => string) =>
    beside(odds, ({ jackpot }) => (jackpot.long_run ? figure(jackpot.long_run) : "–"));

  /** @param each how many coins make one of what is counted */
  const between =
    (each: number | null) =>
    ({ coins_between_wins: coins }: LongRunReport) => {
      if (coins === null) return words.jackpot.never;
      if (each === null) return "–";
      const count = coins / each;
      if (count < 1) return fitted(count, 1 - Math.floor(Math.log10(count)));
      return fitted(count, count < 100 ? 1 : 0, 1e7);
    };

  const days = [h("span"), h("span")];
  traffic.follow((coinsADay) => {
    const figures = cells(between(coinsADay));
    for (const [index, cell] of days.entries()) fill(cell, figures[index]);
  });
  const largest = say.largest(t.categories[run.largest]);
  return h(
    "div.long-run.stack",
    h("h3", say.title),
    h("p.muted.small", say.lede),
    dataTable(
      "compared",
      [words.measure, words.yours, words.standard],
      [
        [explained(say.returns, say.returnsHint), ...cells((of) => share(of.expected_return, 2))],
        [explained(say.seeding, say.seedingHint), ...cells((of) => share(of.seeding_cost, 2))],
        [explained(say.hold, say.holdHint), ...cells((of) => share(of.hold, 2))],
        [
          say.average,
          ...cells(({ average_meter: meter }) =>
            meter === null ? say.none : roughly(meter, money),
          ),
        ],
        [explained(say.coins, largest), ...cells(between(1))],
        [explained(say.days, say.daysHint), ...days],
      ],
    ),
    run.average_meter === null && h("p.small", say.noLevel),
    traffic.node,
  );
}
