/** A round in pictures: its steps, the dealer's qualifying hand, and the ways it can end. */

import t from "#words/common";
import words from "#words/rules";
import { hand } from "../../../felt/card";
import { chips } from "../../../felt/chip";
import { tone } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { Example, Guide } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { type Child, h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { term } from "../../../ui/tables";

const labelled = (label: string, piece: Node) => h("div.labelled", piece, h("span", label));

export function steps({ rules, ante, call, examples }: Guide) {
  const money = moneyIn(rules.currency);
  const { cards, dealer_cards: dealer } = examples[0] as Example;
  const spot = (name: string, amount: number) =>
    labelled(`${name}\n${money(amount)}`, h("span.place", chips(amount, money)));
  const faceUpLast = dealer.map((card, place) => (place === dealer.length - 1 ? card : null));
  const bothHands = (shown: (string | null)[]) =>
    h("div.both", labelled(words.dealer, hand(shown)), labelled(words.you, hand(cards)));
  const slot = h("span.drop-slot", h("span.coin", money(rules.stake)));

  const step = ({ title, says }: { title: string; says: string }, ...pieces: Child[]) =>
    h("li.tile", h("div.picture.felt", pieces), h("div.words", h("h3", title), h("p", says)));

  const coin = hasJackpot(rules);
  const limits = [money(rules.min_ante), money(rules.max_ante)] as const;
  return h(
    "ol.steps",
    step(
      words.steps.ante(...limits, coin ? money(rules.stake) : ""),
      spot(words.spots.ante, ante),
      coin && labelled(words.spots.slot, slot),
      rules.bonus && spot("5+1", rules.bonus.min_bet),
    ),
    step(words.steps.deal(rules.swap !== null), bothHands(faceUpLast)),
    step(
      words.steps.decide(money(ante), money(call)),
      spot(words.spots.ante, ante),
      spot(words.spots.bet, call),
    ),
    step(words.steps.open, bothHands(dealer)),
  );
}

export function qualifying() {
  const boundary = (cards: string, plays: boolean) => {
    const { title, says } = plays ? words.weakestQualifier : words.strongestFailure;
    return h(
      "figure.boundary.felt",
      hand(cards.split(" ")),
      h("figcaption", h("strong", icon(plays ? "check" : "close"), title), h("span.small", says)),
    );
  };
  return [
    h("p.lede", words.qualifying),
    h("div.pairs", boundary("Ac Kd 4h 3c 2s", true), boundary("As Qh Jd Tc 9s", false)),
  ];
}

export function endings({ rules, ante, call, examples }: Guide) {
  const money = moneyIn(rules.currency);
  const line = (label: string, amount: number) =>
    term(label, amount ? money.signed(amount) : words.returned, { class: tone(amount) });

  const capped = ({ category, call_net }: Example) =>
    words.capped(money(call * (rules.pays[category] ?? 0)), money(call_net));

  function ending(example: Example) {
    const { title, says } = words.endings[example.outcome as keyof typeof words.endings];
    return h(
      "li.tile",
      { "data-outcome": example.outcome },
      h(
        "div.picture.felt",
        h(
          "div.both",
          labelled(
            `${words.dealer} · ${t.categories[example.dealer_category]}`,
            hand(example.dealer_cards),
          ),
          labelled(`${words.you} · ${t.categories[example.category]}`, hand(example.cards)),
        ),
      ),
      h(
        "div.words",
        h("h3", title),
        h("p", says, example.capped && h("strong", " ", capped(example))),
        h(
          "dl.receipt",
          line(words.spots.ante, example.ante_net),
          line(words.call, example.call_net),
          term(words.total, money.signed(example.net), { class: tone(example.net) }),
        ),
      ),
    );
  }

  return [
    h("p.lede", words.examples(money(ante), money(call))),
    h("ul.endings", examples.map(ending)),
  ];
}
