/** The strategy card: the rules of thumb, and the exact ace-king chart. */

import { hand } from "../../cards.js";
import { h, set } from "../../dom.js";
import { money, percent } from "../../format.js";
import { hasJackpot } from "../../rules.js";
import { t } from "../../words.js";
import { anteMatters, coinMatters } from "../caveats.js";
import { titled } from "../subject.js";
import { swapRules } from "./swaps.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").ChartRow} ChartRow */

const UP_CARDS = [..."23456789TJQKA"];
/** A hand and an up card for each of the three rules, with the card that the rule is about. */
const EXAMPLES = [
  { cards: "As Kd Jh 8c 3s", up: "8d", telling: 3 },
  { cards: "Ah Kc Jd 7s 4h", up: "Ks", telling: 2 },
  { cards: "Ac Kh Qs 9d 4c", up: "6h", telling: 3 },
];
/** The chart's blocks, by the third card of their hands. */
const BLOCKS = { "A-K-Q": "Q", "A-K-J": "J", "A-K-10/9": "T9", "A-K-8↓": "87654" };

const say = words.card;
/** @param {string} rank */
const face = (rank) => (rank === "T" ? "10" : rank);
/** @param {string} ranks */
const faces = (ranks) => [...ranks].map(face).join("-");

/** @param {import("../../protocol.js").StrategyCard} strategy */
export function strategyCard(strategy) {
  const { rules, lowest_sure_pair: sure } = strategy;
  const ante = money(strategy.ante);
  const pairs = strategy.calls_every_pair ? [say.everyPair] : say.somePairs(face(sure));
  const edges = /** @type {const} */ ([
    percent(strategy.swap?.house_edge ?? strategy.three_rules_edge, 4),
    percent(strategy.house_edge, 4),
  ]);
  return h(
    "article",
    { class: "strategy-card" },
    h(
      "header",
      {},
      h("div", {}, h("p", { class: "eyebrow" }, titled(t.game)), h("h2", {}, say.title)),
      h("button", { class: "button primary", onclick: () => print() }, say.print),
    ),
    strategy.swap && swapRules(strategy.swap, strategy.ante),
    strategy.swap && h("h3", {}, say.thenDecide),
    h(
      "ul",
      { class: "basics" },
      [...pairs, ...say.basics].map(([holding, play]) =>
        h("li", {}, h("span", {}, holding), h("strong", {}, play)),
      ),
    ),
    anteMatters(rules) && h("p", { class: "caution" }, say.onlyAtAnte(ante)),
    coinMatters(rules) && h("p", { class: "caution" }, say.onlyWithoutCoin),
    h("h3", {}, say.threeRules),
    h("ol", { class: "three-rules" }, EXAMPLES.map(rule)),
    h("div", {}, h("h3", {}, say.chart), h("p", { class: "reading" }, say.reading)),
    legend(),
    chart(strategy.chart),
    suitNotes(strategy.chart),
    h(
      "p",
      { class: "reading" },
      say.edges(...edges, ante),
      hasJackpot(rules) && say.noCoin,
      rules.bonus && say.noBonus,
    ),
  );
}

/** @type {(example: typeof EXAMPLES[number], index: number) => Node} */
function rule({ cards, up, telling }, index) {
  const held = hand(cards.split(" "));
  held.children[telling]?.classList.add("telling");
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, `${index + 1}. `), say.rules[index]),
    h("div", { class: "versus" }, held, h("span", {}, say.against), hand([up])),
  );
}

function legend() {
  /** @type {(kind: string, mark: string, meaning: string) => Node} */
  const entry = (kind, mark, meaning) =>
    h("li", {}, h("span", { class: `swatch ${kind}`, "aria-hidden": "true" }, mark), meaning);
  return h(
    "ul",
    { class: "key" },
    entry("calls", "8", words.call),
    entry("folds", "", words.fold),
    entry("by-suit", "2+", say.bySuit),
    entry("by-suit", "2*", say.byCards),
    entry("folds exception", "", say.exception),
  );
}

/**
 * The cells in which it matters which cards are suited, and not only how many.
 * @param {ChartRow[]} rows
 */
function suitNotes(rows) {
  const notes = rows.flatMap((row) =>
    Object.entries(row.also_calls).map(([up, holdings]) =>
      h(
        "li",
        {},
        h("strong", {}, say.cell(faces(row.hand), face(up))),
        holdings.flatMap((held, index) => [index ? ", " : " ", h("span", {}, faces(held))]),
      ),
    ),
  );
  return (
    notes.length > 0 &&
    h("div", { class: "suit-notes" }, h("p", {}, say.alsoCall), h("ul", {}, notes))
  );
}

/** @param {ChartRow[]} rows */
function chart(rows) {
  const blocks = Object.entries(BLOCKS).map(([name, thirds]) => {
    const node = block(
      name,
      rows.filter((row) => thirds.includes(row.hand.charAt(2))),
    );
    return { node, button: h("button", { class: "button", onclick: () => choose(node) }, name) };
  });

  /** A phone has room for one block at a time. @param {Node | undefined} chosen */
  function choose(chosen) {
    for (const { node, button } of blocks) {
      node.classList.toggle("chosen", node === chosen);
      set(button, { "aria-pressed": String(node === chosen) });
    }
  }

  choose(blocks[0]?.node);
  return h(
    "div",
    { class: "chart" },
    h(
      "div",
      { class: "block-choice" },
      blocks.map(({ button }) => button),
    ),
    blocks.map(({ node }) => node),
  );
}

/**
 * @param {string} name
 * @param {ChartRow[]} rows
 */
const block = (name, rows) =>
  h(
    "table",
    { class: "block", "aria-label": name },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        ["A-K-", ...UP_CARDS.map(face)].map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) =>
        h(
          "tr",
          { "data-hand": row.hand },
          h("th", { scope: "row" }, faces(row.hand.slice(2))),
          UP_CARDS.map((up) => cell(row, up)),
        ),
      ),
    ),
  );

/**
 * @param {ChartRow} row
 * @param {string} up
 */
function cell(row, up) {
  const suited = row.by_suit[up];
  if (suited) {
    const fewer = row.also_calls[up]?.map(faces).join(", ");
    const meaning = say.callWith(suited, fewer);
    const mark = `${suited}${fewer ? "*" : "+"}`;
    return h("td", { class: "by-suit", title: meaning, "aria-label": meaning }, mark);
  }
  const calls = row.calls.includes(up);
  return h(
    "td",
    {
      class: `${calls ? "calls" : "folds"}${row.exceptions.includes(up) ? " exception" : ""}`,
      "aria-label": calls ? words.call : words.fold,
    },
    calls && face(up),
  );
}
