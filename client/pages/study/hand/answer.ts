/** All that there is to say about one hand. */

import t from "#words/common";
import words from "#words/hand";
import { shortName } from "../../../felt/card";
import { why } from "../../../felt/reasons";
import { likelihood, money, signed, tone } from "../../../platform/format";
import type { Situation, WeighedHand } from "../../../platform/protocol";
import type { Child } from "../../../ui/dom";
import { h } from "../../../ui/dom";
import { RANKS, SUITS } from "./picker";

const section = (title: string, ...content: Child[]) =>
  h("section", { class: "panel" }, h("h2", {}, title), ...content);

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
  const prize = advice.forfeited_prize;
  const choices: [string, number][] = [
    [words.plays.call, advice.call_value + prize],
    [words.plays.fold, advice.fold_value],
  ];
  for (const { card, value } of advice.swaps)
    choices.push([words.swap(shortName(card)), value + prize]);
  const largest = Math.max(...choices.map(([, value]) => Math.abs(value)));
  return h(
    "section",
    { class: "panel" },
    h("h2", { class: "lead" }, play === "call" ? words.call(money(call)) : best),
    h("p", {}, why(advice)),
    as_flush && h("p", { class: "caveat small" }, words.flush(words.plays[as_flush])),
    other &&
      h(
        "p",
        { class: "caveat small" },
        words.suits(playName(other), other.cards.map(shortName).join(" "), shortName(other.up)),
      ),
    h(
      "table",
      { class: "choices" },
      h("caption", { class: "muted small" }, words.worth(money(ante))),
      h(
        "tbody",
        {},
        choices.map(([name, value]) =>
          h(
            "tr",
            { class: name === best && "best" },
            h("th", { scope: "row" }, name),
            h(
              "td",
              {},
              h("span", { class: `size ${tone(value)}`, "--part": Math.abs(value) / largest }),
            ),
            h("td", {}, money(value, { signed: true, cents: true })),
          ),
        ),
      ),
    ),
    prize > 0 && h("p", { class: "muted small" }, words.withPrize),
  );
}

function chances({ advice }: WeighedHand) {
  const ends = Object.keys(words.ends) as (keyof typeof words.ends)[];
  const possible = ends.filter((end) => advice.chances[end] > 0);
  return section(
    words.ifYouCall,
    h(
      "div",
      { class: "split", "aria-hidden": "true" },
      possible.map((end) => h("span", { "data-end": end, "--part": advice.chances[end] })),
    ),
    h(
      "p",
      { class: "legend" },
      possible.map((end) =>
        h(
          "span",
          { "data-end": end },
          `${words.ends[end]} `,
          h("b", {}, likelihood(advice.chances[end])),
        ),
      ),
    ),
  );
}

function sideBets({ prize, bonus, category }: WeighedHand) {
  const line = (bet: string, hand: string, net: number) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${bet} · ${hand}`),
      h("td", { class: tone(net) }, signed(net)),
    );
  const lines = [
    prize !== null && line(words.prize, t.categories[category], prize),
    bonus && line(t.bonus, t.categories[bonus.category], bonus.net),
  ];
  return (
    lines.some(Boolean) &&
    section(words.sides, h("table", { class: "sides" }, h("tbody", {}, lines)))
  );
}

function upCards({ by_up_card: plays, up }: WeighedHand) {
  function cell(code: string) {
    const play = plays[code];
    const label = play ? words.plays[play] : words.held;
    return h(
      "td",
      { "data-play": play, "data-up": code === up },
      h("span", { "aria-hidden": "true" }, play ? words.marks[play] : "·"),
      h("span", { class: "visually-hidden" }, label),
    );
  }
  const head = RANKS.map((rank) => h("th", { scope: "col" }, rank.replace("T", "10")));
  const rows = SUITS.map((suit) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, shortName(`A${suit}`).slice(1)),
      RANKS.map((rank) => cell(rank + suit)),
    ),
  );
  const corner = h("th", {}, h("span", { class: "visually-hidden" }, words.suit));
  return section(
    words.others,
    h(
      "table",
      { class: "up-cards" },
      h("thead", {}, h("tr", {}, corner, head)),
      h("tbody", {}, rows),
    ),
    h(
      "p",
      { class: "legend" },
      [...new Set(Object.values(plays))]
        .sort()
        .map((play) => h("span", { "data-play": play }, words.plays[play])),
    ),
  );
}
