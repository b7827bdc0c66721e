/** The strategy card: the rules of thumb, and the exact ace-king chart. */

import t from "#words/common";
import words from "#words/learn";
import { hand, rankName } from "../../../felt/card";
import { percent } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { ChartRow, StrategyCard } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { coinMatters } from "../../../study/caveats";
import { titled } from "../../../study/subject";
import { h, set } from "../../../ui/dom";
import { headings, tableRow } from "../../../ui/tables";
import { swapRules } from "./swaps";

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

const faces = (ranks: string) => [...ranks].map(rankName).join("-");

/** @param anteMatters whether another ante could change it */
export function strategyCard(strategy: StrategyCard, anteMatters: boolean) {
  const money = moneyIn(strategy.rules.currency);
  const { rules, lowest_sure_pair: sure } = strategy;
  const ante = money(strategy.ante);
  const pairs = strategy.calls_every_pair ? [say.everyPair] : say.somePairs(rankName(sure));
  const edges = [
    percent(strategy.swap?.house_edge ?? strategy.three_rules_edge, 4),
    percent(strategy.house_edge, 4),
  ] as const;
  return h(
    "article.strategy-card",
    h(
      "header",
      h("div", h("p.eyebrow", titled(t.game)), h("h2", say.title)),
      h("button.button.primary", { onclick: () => print() }, say.print),
    ),
    strategy.swap && swapRules(strategy.swap, strategy.ante, money),
    strategy.swap && h("h3", say.thenDecide),
    h(
      "ul.basics",
      [...pairs, ...say.basics].map(([holding, play]) =>
        h("li", h("span", holding), h("strong", play)),
      ),
    ),
    anteMatters && h("p.caution", say.onlyAtAnte(ante)),
    coinMatters(rules) && h("p.caution", say.onlyWithoutCoin),
    h("h3", say.threeRules),
    h("ol.three-rules", EXAMPLES.map(rule)),
    h("div", h("h3", say.chart), h("p.reading", say.reading)),
    legend(),
    chart(strategy.chart),
    suitNotes(strategy.chart),
    h(
      "p.reading",
      say.edges(...edges, ante),
      hasJackpot(rules) && say.noCoin,
      rules.bonus && say.noBonus,
    ),
  );
}

function rule({ cards, up, telling }: (typeof EXAMPLES)[number], index: number) {
  const held = hand(cards.split(" "));
  held.children[telling]?.classList.add("telling");
  return h(
    "li",
    h("p", h("strong", `${index + 1}. `), say.rules[index]),
    h("div.versus", held, h("span", say.against), hand([up])),
  );
}

function legend() {
  const entry = (kind: string, mark: string, meaning: string) =>
    h("li", h("span", { class: `swatch ${kind}`, "aria-hidden": "true" }, mark), meaning);
  return h(
    "ul.key",
    entry("calls", "8", words.call),
    entry("folds", "", words.fold),
    entry("by-suit", "2+", say.bySuit),
    entry("by-suit", "2*", say.byCards),
    entry("folds exception", "", say.exception),
  );
}

/** The cells in which it matters which cards are suited, and not only how many. */
function suitNotes(rows: ChartRow[]) {
  const notes = rows.flatMap((row) =>
    Object.entries(row.also_calls).map(([up, holdings]) =>
      h(
        "li",
        h("strong", say.cell(faces(row.hand), rankName(up))),
        holdings.flatMap((held, index) => [index ? ", " : " ", h("span", faces(held))]),
      ),
    ),
  );
  return notes.length > 0 && h("div.suit-notes", h("p", say.alsoCall), h("ul", notes));
}

function chart(rows: ChartRow[]) {
  const blocks = Object.entries(BLOCKS).map(([name, thirds]) => {
    const node = block(
      name,
      rows.filter((row) => thirds.includes(row.hand.charAt(2))),
    );
    return { node, button: h("button.button", { onclick: () => choose(node) }, name) };
  });

  /** A phone has room for one block at a time. */
  function choose(chosen: Node | undefined) {
    for (const { node, button } of blocks) {
      node.classList.toggle("chosen", node === chosen);
      set(button, { "aria-pressed": String(node === chosen) });
    }
  }

  choose(blocks[0]?.node);
  return h(
    "div.chart",
    h(
      "div.block-choice",
      blocks.map(({ button }) => button),
    ),
    blocks.map(({ node }) => node),
  );
}

const block = (name: string, rows: ChartRow[]) =>
  h(
    "table.block",
    { "aria-label": name },
    headings(["A-K-", ...UP_CARDS.map(rankName)]),
    h(
      "tbody",
      rows.map((row) =>
        tableRow(
          faces(row.hand.slice(2)),
          UP_CARDS.map((up) => cell(row, up)),
          { "data-hand": row.hand },
        ),
      ),
    ),
  );

function cell(row: ChartRow, up: string) {
  const suited = row.by_suit[up];
  if (suited) {
    const fewer = row.also_calls[up]?.map(faces).join(", ");
    const meaning = say.callWith(suited, fewer);
    const mark = `${suited}${fewer ? "*" : "+"}`;
    return h("td.by-suit", { title: meaning, "aria-label": meaning }, mark);
  }
  const calls = row.calls.includes(up);
  return h(
    "td",
    {
      class: `${calls ? "calls" : "folds"}${row.exceptions.includes(up) ? " exception" : ""}`,
      "aria-label": calls ? words.call : words.fold,
    },
    calls && rankName(up),
  );
}
