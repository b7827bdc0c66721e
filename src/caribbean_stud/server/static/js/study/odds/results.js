/** The odds of the player's rules, each figure beside the standard game's. */

import { h } from "../../dom.js";
import { number, percent } from "../../format.js";
import { hasJackpot } from "../../rules.js";
import { t } from "../../words.js";
import { table } from "../frame.js";
import { jackpotChart } from "./chart.js";
import { amount, antes, chance, fitted, oneIn, share } from "./numbers.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").Odds} Odds */
/** @typedef {import("../../protocol.js").Report} Report */

/**
 * Two cells: a figure under the player's rules, marked if it differs, and in the standard game.
 * @param {Odds} odds
 * @param {(report: Report) => string} figure
 */
function beside({ yours, standard }, figure) {
  const [mine, usual] = [figure(yours), figure(standard)];
  return [h(mine === usual ? "span" : "mark", {}, mine), h("span", { class: "muted" }, usual)];
}

/** @type {(id: keyof typeof words.sections, ...content: import("../../dom.js").Child[]) => Node} */
const section = (id, ...content) =>
  h("section", { id, class: "panel stack" }, h("h2", {}, words.sections[id]), ...content);

/** @type {(name: string, hint: string) => Node} */
const explained = (name, hint) => h("span", {}, name, h("small", {}, hint));

/** @param {Odds} odds */
export function headline({ yours, standard }) {
  const gap = yours.house_edge - standard.house_edge;
  const hundred = amount(Math.abs(yours.house_edge) * yours.ante * 100);
  return [
    h(
      "dl",
      { "aria-live": "polite", "aria-atomic": "true" },
      h("div", {}, h("dt", {}, words.houseEdge), h("dd", { id: "edge" }, share(yours.house_edge))),
      h(
        "div",
        {},
        h("dt", {}, words.standardGame),
        h("dd", { id: "standard-edge" }, share(standard.house_edge)),
      ),
    ),
    h(
      "p",
      { class: "small" },
      gap !== 0 &&
        h(
          "strong",
          { class: gap < 0 ? "gain" : "loss" },
          gap < 0 ? words.better : words.worse,
          " ",
        ),
      (yours.house_edge < 0 ? words.winning : words.losing)(hundred, amount(yours.ante)),
    ),
  ];
}

/** @param {Odds} odds */
export const results = (odds) => [
  !odds.playable && h("p", { class: "panel loss" }, words.unplayable),
  hasJackpot(odds.yours.rules) && jackpot(odds),
  odds.yours.bonus && bonus(odds.yours.bonus),
  strategies(odds),
  outcomes(odds),
];

/** @param {Odds} odds */
function jackpot(odds) {
  const say = words.jackpot;
  /** @param {number | null} meter */
  const breakEven = (meter) =>
    meter === null ? say.never : meter === 0 ? say.always : amount(meter);
  /** @param {Report} report the standard game's meter cannot always be as low as the player's */
  const returned = ({ meter, rules, jackpot }) =>
    meter < rules.seed ? "–" : share(jackpot.expected_return, 2);
  return section(
    "jackpot",
    jackpotChart(odds),
    table(
      "compared",
      [words.measure, words.yours, words.standard],
      [
        [
          explained(say.returns(amount(odds.yours.meter)), say.returnsHint),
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

/** @param {import("../../protocol.js").BonusReport} report */
function bonus({ lines, expected_return, hit_chance }) {
  const say = words.bonus;
  const rows = lines.map((line) => [
    t.categories[line.category],
    fitted(line.pays, 0),
    chance(line.chance),
    share(line.chance * (1 + line.pays), 2),
  ]);
  return section(
    "bonus",
    h("p", { class: "small" }, say.lede(share(expected_return, 2), percent(hit_chance, 2))),
    table("compared", say.columns, rows),
  );
}

/** @param {Odds} odds */
function strategies(odds) {
  const names = /** @type {(keyof typeof words.strategies)[]} */ (
    Object.keys(odds.yours.strategies)
  );
  return section(
    "strategies",
    odds.yours.rules.swap && h("p", { class: "muted small" }, words.onlyBestSwaps),
    table(
      "compared",
      [words.strategy, words.yours, words.standard],
      names.map((name) => [
        explained(words.strategies[name].name, words.strategies[name].calls),
        ...beside(odds, (report) => share(report.strategies[name] ?? 0)),
      ]),
    ),
  );
}

/** @param {Odds} odds */
function outcomes(odds) {
  const { yours, standard } = odds;
  const say = words.outcomes;
  /** @type {(mine: string, usual: string) => import("../../dom.js").Child[]} */
  const over = (mine, usual) => [
    h(mine === usual ? "span" : "mark", {}, mine),
    h("small", {}, usual),
  ];

  const rows = yours.outcomes.map((line, index) => {
    const usual = standard.outcomes[index];
    /** @param {(each: typeof line) => string} figure */
    const both = (figure) => (usual ? over(figure(line), figure(usual)) : [figure(line)]);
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
    h("p", { class: "muted small" }, say.lede(number(yours.deals))),
    table("outcomes", say.columns, rows),
    table(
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
    h("p", { class: "exact muted small" }, say.exact, " ", h("span", {}, yours.house_edge_exact)),
  );
}
