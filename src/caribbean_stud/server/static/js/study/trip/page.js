/** /trip: what a visit costs, how it may end, and the ante that lasts it. */

import { fill, h } from "../../dom.js";
import {
  likelihood,
  money,
  number,
  percent,
  signed,
  tone,
  unit,
  useCurrency,
} from "../../format.js";
import { load } from "../asking.js";
import { openTool } from "../frame.js";
import { typed } from "../odds/settings.js";
import { words as oddsWords } from "../odds/words.js";
import { askAsTyped, linked, stakeFields, textField } from "../question.js";
import { fanChart } from "./fan.js";
import { words } from "./words.js";

/** @import { Estimate, Visit } from "../../protocol.js" */

const USUAL = { antes: 100, hours: "4" };

const body = openTool("trip", words);
/** @type {import("../../protocol.js").House} */
const house = await load(body, "/api/house");
useCurrency(house.rules.currency);

/** @type {(label: string, chosen: string, options: string[][], more: import("../../dom.js").Attributes, width?: string) => HTMLElement} */
const choice = (label, chosen, options, more, width = "") =>
  h(
    "label",
    { class: `field ${width}` },
    label,
    h(
      "select",
      more,
      options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
    ),
  );

const counting = linked.has("hands") ? "hands" : "hours";
const length = textField(counting, words.length, { value: USUAL.hours });
/** @param {{target: HTMLSelectElement}} event */
const oninput = ({ target }) => length.querySelector("input")?.setAttribute("name", target.value);
const strategies = Object.entries(oddsWords.strategies).map(([key, { name }]) => [key, name]);
const [ante, ...sideBets] = stakeFields(house);
const form = h(
  "form",
  { class: "fields panel" },
  textField("budget", words.budget, { value: typed(USUAL.antes * house.usual_ante) }),
  ante,
  length,
  choice(words.unit, counting, Object.entries(words.units), { oninput }),
  choice(
    words.strategy,
    linked.get("strategy") ?? "optimal",
    strategies,
    { name: "strategy" },
    "wide",
  ),
  sideBets,
  h("p", { class: "wide muted small" }, words.pace),
);
const place = h("div", { class: "answer stack", "aria-live": "polite" });
askAsTyped(form, place, {
  path: "/api/trip",
  rules: house.rules,
  lacking: ({ budget, hours, hands }) =>
    !(budget && (hours || hands)) && h("p", { class: "notice" }, words.needs),
  show: (visit) => [cost(visit), ending(visit), lasting(visit)],
});
fill(body, h("div", { class: "asking" }, form, place));

/** @type {(kind: string, ...content: import("../../dom.js").Child[]) => HTMLElement} */
const section = (kind, ...content) =>
  h("section", { class: "panel" }, h("span", { class: "tag" }, kind), ...content);

/** @param {Visit} visit */
function cost({ expected, hands, ante }) {
  const bets = Object.entries(words.bets).filter(([bet]) => expected[bet]);
  const net = Object.values(expected).reduce((sum, part) => sum + part);
  const parts = bets.map(([bet, name]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", { class: tone(expected[bet] ?? 0) }, signed(expected[bet] ?? 0)),
    ),
  );
  return section(
    words.exact,
    h("h2", { class: "lead" }, (net > 0 ? words.gains : words.costs)(money(Math.abs(net)))),
    h("p", { class: "muted small" }, words.ifAll(number(hands), money(ante))),
    parts.length > 1 && h("table", {}, h("tbody", {}, parts)),
    h("p", {}, net > 0 ? words.youWin : words.houseWins),
  );
}

/** @param {Visit} visit */
function ending(visit) {
  const whole = (/** @type {number} */ amount) => Math.round(amount / unit()) * unit();
  /** @type {(name: string, value: string, error: string) => HTMLElement} */
  const tile = (name, value, error) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, value), h("small", {}, `± ${error}`)));
  /** @type {(name: string, of: Estimate) => HTMLElement} */
  const chance = (name, { value, standard_error }) =>
    tile(name, likelihood(value), likelihood(standard_error));
  const { value, standard_error } = visit.average_result;
  return section(
    words.simulated,
    h("h2", {}, words.ending),
    h(
      "dl",
      { class: "tiles" },
      chance(words.broke, visit.broke),
      chance(words.ahead, visit.ahead),
      tile(words.average, signed(whole(value)), money(standard_error)),
    ),
    h("h3", {}, words.chart),
    fanChart(visit),
    h("p", { class: "muted small" }, words.method(number(visit.trips))),
  );
}

/** @param {Visit} visit */
function lasting({ safe_ante, broke_at_safe_ante: risk }) {
  const chance = risk && `${percent(risk.value)} ± ${likelihood(risk.standard_error)}`;
  return section(
    words.simulated,
    h("h2", {}, words.lasting),
    safe_ante !== null && h("p", { class: "lead" }, h("b", {}, words.safe(money(safe_ante)))),
    h("p", {}, chance ? words.risk(chance) : words.unsafe),
  );
}
