/** The one line under the felt, for reading across a room. */

import words from "#words/screen";
import tableWords from "#words/table";
import { dealerVerdict, handName } from "../../felt/narration";
import { awaited, nameOf, playerOf, type Scene } from "../../felt/scene";
import { moneyIn } from "../../platform/money";

const MOST_NAMES = 3;

export function caption({ view, act, opened, spotlight, places }: Scene) {
  if (act === "deal") return tableWords.status.deal;
  if (act) {
    if (!opened) return tableWords.status.together;
    const seat = opened.seats.find((each) => each.seat === spotlight);
    if (!seat?.category) return dealerVerdict(opened.dealer);
    const name = nameOf(playerOf(opened, seat.seat));
    return [
      name,
      handName(seat.category, seat.cards ?? []),
      places[seat.seat - 1]?.result && moneyIn(view.rules.currency).signed(seat.net),
    ]
      .filter(Boolean)
      .join(" · ");
  }
  if (view.paused) return tableWords.paused;
  if (view.seats.every(({ bot, away }) => bot || away)) return words.empty;
  if (view.phase === "betting" && view.seats.every(({ status }) => status !== "bet")) {
    return words.bets;
  }
  const slow = awaited(view).map(nameOf);
  return slow.length > MOST_NAMES ? words.many(slow.length) : words.awaited(slow.join(", "));
}
