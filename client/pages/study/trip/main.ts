/** /trip: what a visit costs, how it may end, and the ante that lasts it. */

import oddsWords from "#words/odds";
import study from "#words/study";
import words from "#words/trip";
import { likelihood, number, percent, tone } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { Estimate, House, Visit } from "../../../platform/protocol";
import { load } from "../../../study/asking";
import { openTool } from "../../../study/frame";
import { askAsTyped, stakeFields, textField } from "../../../study/question";
import { shareAddress } from "../../../study/share";
import { linked, otherTable } from "../../../study/subject";
import { button } from "../../../ui/controls";
import { type Attributes, type Child, fill, h, write } from "../../../ui/dom";
import { tableRow, term } from "../../../ui/tables";
import { fanChart } from "./fan";

const USUAL = { antes: 100, hours: "4" };
/** An amount with the won's sign or name, or in Korean multiples and nothing else. */
const IN_WON = /[₩￦원\\]|won|krw|^[\d\s.,일이삼사오육칠팔구십백천만억]*[십백천만억][\d\s]*$/i;

const body = openTool("trip", words);
const house = await load<House>(body, "/api/house");

const money = moneyIn(house.rules.currency);

const choice = (label: string, chosen: string, options: string[][], more: Attributes, width = "") =>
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
const oninput = ({ target }: { target: HTMLSelectElement }) =>
  length.querySelector("input")?.setAttribute("name", target.value);
const strategies = Object.entries(oddsWords.strategies).map(([key, { name }]) => [key, name]);
const [ante, ...sideBets] = stakeFields(house);
const budget = textField("budget", words.budget, {
  value: money.typed(USUAL.antes * house.usual_ante),
});
const inWon = h(
  "p.wide.in-won.small",
  words.notWon(money.sign),
  otherTable(words.inWon, "won", ["budget"]),
);
const strategy = linked.get("strategy") ?? "optimal";
const form = h(
  "form.fields.panel",
  { oninput: edited },
  budget,
  ante,
  inWon,
  length,
  choice(words.unit, counting, Object.entries(words.units), { oninput }),
  h(
    "details.wide",
    { open: strategy !== "optimal" || ["coin", "bonus", "meter"].some((name) => linked.get(name)) },
    h("summary", words.more),
    h(
      "div.fields",
      choice(words.strategy, strategy, strategies, { name: "strategy" }, "wide"),
      sideBets,
      h("p.wide.muted.small", words.pace),
    ),
  ),
);
const said = h("p.outcome.small.gain", { role: "status" });
const share = button("share", study.link.share, () => shareAddress(said));

function edited() {
  write(said, "");
  inWon.hidden =
    money.currency === "KRW" || !IN_WON.test(budget.querySelector("input")?.value ?? "");
}

edited();
const place = h("div.answer.stack", { "aria-live": "polite" });
askAsTyped(form, place, {
  path: "/api/trip",
  rules: house.rules,
  lacking: ({ budget, hours, hands }) =>
    !(budget && (hours || hands)) && h("p.notice", words.needs),
  show: (visit: Visit) => [cost(visit), ending(visit), lasting(visit)],
});
fill(body, h("div.asking", form, place));

const section = (kind: string, ...content: Child[]) =>
  h("section.panel", h("span.tag", kind), ...content);

function cost({ expected, hands, ante }: Visit) {
  const bets = Object.entries(words.bets).filter(([bet]) => expected[bet]);
  const net = Object.values(expected).reduce((sum, part) => sum + part);
  const parts = bets.map(([bet, name]) =>
    tableRow(name, h("td", { class: tone(expected[bet] ?? 0) }, money.signed(expected[bet] ?? 0))),
  );
  return h(
    "section.panel",
    h("div.row", h("span.tag", words.exact), share),
    said,
    h("h2.lead", (net > 0 ? words.gains : words.costs)(money(Math.abs(net)))),
    h("p.muted.small", words.ifAll(number(hands), money(ante))),
    parts.length > 1 && h("table", h("tbody", parts)),
    h("p", net > 0 ? words.youWin : words.houseWins),
  );
}

function ending(visit: Visit) {
  const whole = (amount: number) => Math.round(amount / money.unit) * money.unit;
  const tile = (name: string, value: string, error: string) =>
    term(name, [h("b", value), h("small", `± ${error}`)]);
  const chance = (name: string, { value, standard_error }: Estimate) =>
    tile(name, likelihood(value), likelihood(standard_error));
  const { value, standard_error } = visit.average_result;
  return section(
    words.simulated,
    h("h2", words.ending),
    h(
      "dl.tiles",
      chance(words.broke, visit.broke),
      chance(words.ahead, visit.ahead),
      tile(words.average, money.signed(whole(value)), money(standard_error)),
    ),
    h("h3", words.chart),
    fanChart(visit),
    h("p.muted.small", words.method(number(visit.trips))),
  );
}

function lasting({ safe_ante, broke_at_safe_ante: risk }: Visit) {
  const chance = risk && `${percent(risk.value)} ± ${likelihood(risk.standard_error)}`;
  return section(
    words.simulated,
    h("h2", words.lasting),
    safe_ante !== null && h("p.lead", h("b", words.safe(money(safe_ante)))),
    h("p", chance ? words.risk(chance) : words.unsafe),
  );
}
