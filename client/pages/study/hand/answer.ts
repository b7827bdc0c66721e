/** All that there is to say about one hand. */

import t from "#words/common";
import words from "#words/hand";
import { rankName, shortName } from "../../../felt/card";
import { why } from "../../../felt/reasons";
import { likelihood, tone } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { Situation, WeighedHand } from "../../../platform/protocol";
import { type Child, h } from "../../../ui/dom";
import { headings, tableRow } from "../../../ui/tables";
import { RANKS, SUITS } from "./picker";

const section = (title: string, ...content: Child[]) =>
  h("section.panel", h("h2", title), ...content);

const playName = ({ play, discard }: Situation) =>
  discard ? words.swap(shortName(discard)) : words.plays[play];

export const answer = (hand: WeighedHand) => [
  decision(hand),
  chances(hand),
  sideBets(hand),
  upCards(hand),
];

function decision(hand: WeighedHand) {
  const { advice, play, call, ante, other_suits: other, as_flush } = hand;
  const best = playName(hand);
  const money = moneyIn(hand.rules.currency);
  const prize = advice.forfeited_prize;
  const choices: [string, number][] = [
    [words.plays.call, advice.call_value + prize],
    [words.plays.fold, advice.fold_value],
  ];
  for (const { card, value } of advice.swaps)
    choices.push([words.swap(shortName(card)), value + prize]);
  const largest = Math.max(...choices.map(([, value]) => Math.abs(value)));
  return h(
    "section.panel",
    h("h2.lead", play === "call" ? words.call(money(call)) : best),
    h("p", why(advice)),
    as_flush && h("p.caveat.small", words.flush(words.plays[as_flush])),
    other &&
      h(
        "p.caveat.small",
        words.suits(playName(other), other.cards.map(shortName).join(" "), shortName(other.up)),
      ),
    h(
      "table.choices",
      h("caption.muted.small", words.worth(money(ante))),
      h(
        "tbody",
        choices.map(([name, value]) =>
          h(
            "tr",
            { class: name === best && "best" },
            h("th", { scope: "row" }, name),
            h(
              "td",
              h("span", { class: `size ${tone(value)}`, "--part": Math.abs(value) / largest }),
            ),
            h("td", money.average(value)),
          ),
        ),
      ),
    ),
    prize > 0 && h("p.muted.small", words.withPrize),
  );
}

function chances({ advice }: WeighedHand) {
  const ends = Object.keys(words.ends) as (keyof typeof words.ends)[];
  const possible = ends.filter((end) => advice.chances[end] > 0);
  return section(
    words.ifYouCall,
    h(
      "div.split",
      { "aria-hidden": "true" },
      possible.map((end) => h("span", { "data-end": end, "--part": advice.chances[end] })),
    ),
    h(
      "p.legend",
      possible.map((end) =>
        h(
          "span",
          { "data-end": end },
          `${words.ends[end]} `,
          h("b", likelihood(advice.chances[end])),
        ),
      ),
    ),
  );
}

function sideBets({ prize, bonus, category, rules }: WeighedHand) {
  const line = (bet: string, hand: string, net: number) =>
    tableRow(
      `${bet} · ${hand}`,
      h("td", { class: tone(net) }, moneyIn(rules.currency).signed(net)),
    );
  const lines = [
    prize !== null && line(words.prize, t.categories[category], prize),
    bonus && line(t.bonus, t.categories[bonus.category], bonus.net),
  ];
  return lines.some(Boolean) && section(words.sides, h("table.sides", h("tbody", lines)));
}

function upCards({ by_up_card: plays, up }: WeighedHand) {
  function cell(code: string) {
    const play = plays[code];
    const label = play ? words.plays[play] : words.held;
    return h(
      "td",
      { "data-play": play, "data-up": code === up },
      h("span", { "aria-hidden": "true" }, play ? words.marks[play] : "·"),
      h("span.visually-hidden", label),
    );
  }

  const rows = SUITS.map((suit) =>
    tableRow(
      shortName(`A${suit}`).slice(1),
      RANKS.map((rank) => cell(rank + suit)),
    ),
  );
  const head = headings([h("span.visually-hidden", words.suit), ...RANKS.map(rankName)]);
  return section(
    words.others,
    h("table.up-cards", head, h("tbody", rows)),
    h(
      "p.legend",
      [...new Set(Object.values(plays))]
        .sort()
        .map((play) => h("span", { "data-play": play }, words.plays[play])),
    ),
  );
}
