/** The odds of the player's rules, each figure beside the standard game's. */

import t from "#words/common";
import words from "#words/odds";
import { number, percent } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { BonusReport, Odds, Report } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { type Child, h } from "../../../ui/dom";
import { dataTable, term } from "../../../ui/tables";
import { beside, explained } from "./cells";
import { jackpotChart } from "./chart";
import { longRun } from "./long-run";
import { amount, antes, chance, fitted, oneIn, share } from "./numbers";
import type { TrafficForm } from "./traffic";

const section = (id: keyof typeof words.sections, ...content: Child[]) =>
  h("section.panel.stack", { id }, h("h2", words.sections[id]), ...content);

export function headline({ yours, standard }: Odds) {
  const money = moneyIn(yours.rules.currency);
  const gap = yours.house_edge - standard.house_edge;
  const hundred = amount(Math.abs(yours.house_edge) * yours.ante * 100, money);
  return [
    h(
      "dl",
      { "aria-live": "polite", "aria-atomic": "true" },
      term(words.houseEdge, share(yours.house_edge), { id: "edge" }),
      term(words.standardGame, share(standard.house_edge), { id: "standard-edge" }),
    ),
    h(
      "p.small",
      gap !== 0 &&
        h(
          "strong",
          { class: gap < 0 ? "gain" : "loss" },
          gap < 0 ? words.better : words.worse,
          " ",
        ),
      (yours.house_edge < 0 ? words.winning : words.losing)(hundred, amount(yours.ante, money)),
    ),
  ];
}

export const results = (odds: Odds, traffic: TrafficForm) => [
  !odds.playable && h("p.panel.loss", words.unplayable),
  hasJackpot(odds.yours.rules) && jackpot(odds, traffic),
  odds.yours.bonus && bonus(odds.yours.bonus),
  strategies(odds),
  outcomes(odds),
];

function jackpot(odds: Odds, traffic: TrafficForm) {
  const money = moneyIn(odds.yours.rules.currency);
  const say = words.jackpot;
  const breakEven = (meter: number | null) =>
    meter === null ? say.never : meter === 0 ? say.always : amount(meter, money);
  /** @param report the standard game's meter cannot always be as low as the player's */
  const returned = ({ meter, rules, jackpot }: Report) =>
    meter < rules.seed ? "–" : share(jackpot.expected_return, 2);
  return section(
    "jackpot",
    longRun(odds, traffic),
    h("h3", say.atOneMeter),
    jackpotChart(odds),
    dataTable(
      "compared",
      [words.measure, words.yours, words.standard],
      [
        [
          explained(say.returns(amount(odds.yours.meter, money)), say.returnsHint),
          ...beside(odds, returned),
        ],
        [
          explained(say.breakEven, say.breakEvenHint),
          ...beside(odds, (report) => breakEven(report.jackpot.break_even_meter)),
        ],
        [say.anyPrize, ...beside(odds, (report) => oneIn(report.jackpot.hit_chance))],
      ],
    ),
  );
}

function bonus({ lines, expected_return, hit_chance }: BonusReport) {
  const say = words.bonus;
  const rows = lines.map((line) => [
    t.categories[line.category],
    fitted(line.pays, 0),
    chance(line.chance),
    share(line.chance * (1 + line.pays), 2),
  ]);
  return section(
    "bonus",
    h("p.small", say.lede(share(expected_return, 2), percent(hit_chance, 2))),
    dataTable("compared", say.columns, rows),
  );
}

function strategies(odds: Odds) {
  const names = Object.keys(odds.yours.strategies) as (keyof typeof words.strategies)[];
  return section(
    "strategies",
    odds.yours.rules.swap && h("p.muted.small", words.onlyBestSwaps),
    dataTable(
      "compared",
      [words.strategy, words.yours, words.standard],
      names.map((name) => [
        explained(words.strategies[name].name, words.strategies[name].calls),
        ...beside(odds, (report) => share(report.strategies[name] ?? 0)),
      ]),
    ),
  );
}

function outcomes(odds: Odds) {
  const { yours, standard } = odds;
  const say = words.outcomes;
  const over = (mine: string, usual: string): Child[] => [
    h(mine === usual ? "span" : "mark", {}, mine),
    h("small", usual),
  ];

  const rows = yours.outcomes.map((line, index) => {
    const usual = standard.outcomes[index];
    const both = (figure: (each: typeof line) => string) =>
      usual ? over(figure(line), figure(usual)) : [figure(line)];
    const name = line.category ? t.categories[line.category] : say.names[line.outcome];
    const hint = [line.swapped && say.afterSwap, line.category && say.names.win].filter(Boolean);
    return [
      hint.length > 0 ? explained(name, hint.join(" · ")) : name,
      both((each) => antes(each.net)),
      both((each) => number(each.deals)),
      both((each) => chance(each.chance)),
      both((each) => antes(each.net * each.chance, 4)),
    ];
  });
  return section(
    "outcomes",
    h("p.muted.small", say.lede(number(yours.deals))),
    dataTable("outcomes", say.columns, rows),
    dataTable(
      "compared",
      [words.measure, words.yours, words.standard],
      [
        [
          explained(say.risk, say.riskHint),
          ...beside(odds, (report) => share(report.element_of_risk)),
        ],
        [
          explained(say.deviation, say.deviationHint),
          ...beside(odds, (report) => fitted(report.standard_deviation, 3)),
        ],
        [say.callRate, ...beside(odds, (report) => percent(report.call_rate, 2))],
        ...(yours.rules.swap
          ? [[say.swapRate, ...beside(odds, (report) => percent(report.swap_rate, 2))]]
          : []),
      ],
    ),
    h("p.exact.muted.small", say.exact, " ", h("span", yours.house_edge_exact)),
  );
}
