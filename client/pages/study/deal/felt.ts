/** The showdown as the dealer sees it. No hand is named, since reading them is the job. */

import t from "#words/common";
import words from "#words/deal";
import { hand, shortName, single } from "../../../felt/card";
import { moneyIn } from "../../../platform/money";
import type { PayoutDrill } from "../../../platform/protocol";
import { h } from "../../../ui/dom";

/** @param current the seat being settled, or 0 for the dealer */
export function showdown({ rules, dealer, seats, meter }: PayoutDrill, current: number) {
  const money = moneyIn(rules.currency);
  const row = (number: number, name: string, cards: Node, ...lines: (string | false | null)[]) =>
    h(
      "li",
      { "aria-current": number === current && "true" },
      cards,
      h(
        "p",
        h("b", name),
        lines.map((line) => line && h("span", line)),
      ),
    );
  const bonuses = seats.some(({ bonus }) => bonus);
  const up = bonuses ? dealer.cards.at(-1) : null;
  return [
    row(
      0,
      words.dealer,
      single(hand(dealer.cards), up),
      up ? words.up(shortName(up)) : null,
      seats.some(({ coin }) => coin) && words.meter(money(meter)),
      rules.max_payout !== null && words.cap(money(rules.max_payout)),
    ),
    ...seats.map(({ seat, cards, ante, call, bonus, coin, swap }) =>
      row(
        seat,
        words.seat(seat),
        hand(cards),
        ...words.bets(money(ante), money(call)),
        bonus > 0 && `${t.bonus} ${money(bonus)}`,
        coin && words.coin,
        swap && words.swapped(shortName(swap.discarded), shortName(swap.drawn)),
      ),
    ),
  ];
}
