/** A settled hand, itemised. */

import { hand } from "../../cards.js";
import { h } from "../../dom.js";
import { signed, tone } from "../../format.js";
import { t } from "../../words.js";
import { netOn } from "../bets.js";
import { dealerVerdict, handName } from "../narration.js";
import { FACE_DOWN } from "../scene.js";
import { words } from "../words.js";

/** @import { OpenedDealer, SettledSeat, Spot } from "../../protocol.js" */

const say = words.round;
/** @type {Spot[]} */
const COLUMNS = ["ante", "call", "jackpot"];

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
  const spots = COLUMNS.filter((spot) => jackpot || spot !== "jackpot");
  const facts = [
    played.category && handName(played.category, played.cards ?? []),
    t.outcomes[played.outcome],
    played.automatic && say.automatic,
  ];
  return h(
    "div",
    { class: "opened", "data-seat": played.seat },
    hand(played.cards ?? FACE_DOWN),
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
  );
}
