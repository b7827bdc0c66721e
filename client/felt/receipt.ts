/** A settled hand, itemised. */

import t from "#words/common";
import words from "#words/table";
import { signed, tone } from "../platform/format";
import type { OpenedDealer, SettledSeat, Six, Spot } from "../platform/protocol";
import type { Child } from "../ui/dom";
import { h } from "../ui/dom";
import { netOn } from "./bets";
import { hand, shortName, single } from "./card";
import { dealerVerdict, handName } from "./narration";
import { FACE_DOWN } from "./scene";

const say = words.round;
const COLUMNS: Spot[] = ["ante", "call", "jackpot", "bonus", "swap"];

/** @param six that won the bonus: the hand as dealt, and then the up card */
export const sixLine = ({ cards, category }: Six) =>
  h("p", { class: "six" }, hand(cards), `${words.spots.bonus} · ${t.categories[category]}`);

export const dealerRow = (dealer: OpenedDealer) =>
  h("div", { class: "opened" }, hand(dealer.cards), h("h3", {}, dealerVerdict(dealer)));

/** @param jackpot whether the table has one */
export function seatRow(name: Child | Child[], played: SettledSeat, jackpot: boolean) {
  const item = (label: string, amount: number | undefined) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", { class: tone(amount ?? 0) }, amount === undefined ? "–" : signed(amount)),
    );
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
    "div",
    { class: "opened", "data-seat": played.seat },
    single(hand(played.cards ?? FACE_DOWN), played.swap?.drawn),
    h(
      "div",
      {},
      h("h3", { class: "name" }, name),
      h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "dl",
      { class: "figures" },
      spots.map((spot) => item(say[spot], netOn(played, spot))),
      item(say.net, played.net),
    ),
    played.six && sixLine(played.six),
  );
}
