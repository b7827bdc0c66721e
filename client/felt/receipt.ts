/** A settled hand, itemised. */

import t from "#words/common";
import words from "#words/table";
import { tone } from "../platform/format";
import type { Money } from "../platform/money";
import type { OpenedDealer, SettledSeat, Six, Spot } from "../platform/protocol";
import { type Content, h } from "../ui/dom";
import { term } from "../ui/tables";
import { netOn } from "./bets";
import { hand, shortName, single } from "./card";
import { dealerVerdict, handName } from "./narration";
import { FACE_DOWN } from "./scene";

const say = words.round;
const COLUMNS: Spot[] = ["ante", "call", "jackpot", "bonus", "swap"];

/** @param six that won the bonus: the hand as dealt, and then the up card */
export const sixLine = ({ cards, category }: Six) =>
  h("p.six", hand(cards), `${words.spots.bonus} · ${t.categories[category]}`);

export const dealerRow = (dealer: OpenedDealer) =>
  h("div.opened", hand(dealer.cards), h("h3", dealerVerdict(dealer)));

/** @param jackpot whether the table has one */
export function seatRow(name: Content, played: SettledSeat, jackpot: boolean, money: Money) {
  const item = (label: string, amount: number | undefined) =>
    term(label, amount === undefined ? "–" : money.signed(amount), { class: tone(amount ?? 0) });
  const always = ["ante", "call", jackpot && "jackpot"];
  const spots = COLUMNS.filter(
    (spot) => always.includes(spot) || netOn(played, spot) !== undefined,
  );
  const facts = [
    played.category && handName(played.category, played.cards ?? []),
    t.outcomes[played.outcome],
    played.swap && say.swapped(shortName(played.swap.discarded), shortName(played.swap.drawn)),
    played.automatic && say.automatic,
  ];
  return h(
    "div.opened",
    { "data-seat": played.seat },
    single(hand(played.cards ?? FACE_DOWN), played.swap?.drawn),
    h("div", h("h3.name", name), h("p.muted.small", facts.filter(Boolean).join(" · "))),
    h(
      "dl.figures",
      spots.map((spot) => item(say[spot], netOn(played, spot))),
      item(say.net, played.net),
    ),
    played.six && sixLine(played.six),
  );
}
