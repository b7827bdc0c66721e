/** The one line under the felt, for reading across a room. */

import { signed } from "../format.js";
import { dealerVerdict, handName } from "../table/narration.js";
import { awaited, nameOf, playerOf } from "../table/scene.js";
import { words as tableWords } from "../table/words.js";
import { words } from "../tournament/words.js";

const MOST_NAMES = 3;

/** @param {import("../table/scene.js").Scene} scene */
export function caption({ view, act, opened, spotlight }) {
  if (act === "deal") return tableWords.status.deal;
  if (act) {
    if (!opened) return tableWords.status.together;
    const seat = opened.seats.find((each) => each.seat === spotlight);
    if (!seat?.category) return dealerVerdict(opened.dealer);
    const name = nameOf(playerOf(opened, seat.seat));
    return [name, handName(seat.category, seat.cards ?? []), signed(seat.net)].join(" · ");
  }
  if (view.paused) return tableWords.paused;
  if (view.seats.every(({ bot, away }) => bot || away)) return words.tv.empty;
  if (view.phase === "betting" && view.seats.every(({ status }) => status !== "bet")) {
    return words.tv.bets;
  }
  const slow = awaited(view).map(nameOf);
  return slow.length > MOST_NAMES ? words.tv.many(slow.length) : words.tv.awaited(slow.join(", "));
}
