/** A settled hand, itemised. */

import { hand, shortName, single } from "../../cards.js";
import { h } from "../../dom.js";
import { signed, tone } from "../../format.js";
import { t } from "../../words.js";
import { netOn } from "../bets.js";
import { dealerVerdict, handName } from "../narration.js";
import { FACE_DOWN } from "../scene.js";
import { words } from "../words.js";

/** @import { OpenedDealer, SettledSeat, Six, Spot } from "../../protocol.js" */

const say = words.round;
/** @type {Spot[]} */
const COLUMNS = ["ante", "call", "jackpot", "bonus", "swap"];

/** @param {Six} six that won the bonus: the hand as dealt, and then the up card */
export const sixLine = ({ cards, category }) =>
  h("p", { class: "six" }, hand(cards), `${words.spots.bonus} · ${t.categories[category]}`);

/** @param {OpenedDealer} dealer */
export const dealerRow = (dealer) =>
  h("div", { class: "opened" }, hand(dealer.cards), h("h3", {}, dealerVerdict(dealer)));

/**
 * @param {import("../../dom.js").Child | import("../../dom.js").Child[]} name
 * @param {SettledSeat} played
 * @param {boolean} jackpot whether the table has one
 */
export function seatRow(name, played, jackpot) {
  /** @type {(label: string, amount: number | undefined) => HTMLElement} */
  const item = (label, amount) =>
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
