/** One settled round: every result itemised, and the deal checked. */

import { hand } from "../../cards.js";
import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { signed, tone } from "../../format.js";
import { icon } from "../../icons.js";
import { reasons } from "../../reasons.js";
import { t } from "../../words.js";
import { dealerVerdict, handName, playerOf } from "../narration.js";
import { FACE_DOWN, lastResult } from "../scene.js";
import { verdict } from "../views/coach.js";
import { words } from "../words.js";
import { verification } from "./verify.js";

/** @import { OpenedDealer, ReviewedRound, SettledSeat, View } from "../../protocol.js" */

const say = words.round;

/** @param {View} view */
export function openLastRound(view) {
  if (!view.last_round) return;
  const { round, dealer, seats } = view.last_round;
  openDialog(
    say.title(round),
    verification(view.id, view.last_round, lastResult(view, view.you.seat) !== null),
    dealerRow(dealer),
    seats.map((seat) => seatRow(playerOf(view, seat.seat), seat)),
  );
}

/** @type {(past: ReviewedRound, onBack: () => void) => void} */
export function openPastRound(past, onBack) {
  const { table, round, dealer } = past;
  openDialog(
    say.title(round),
    dealerRow(dealer),
    seatRow(words.you, past),
    h("div", { class: "coach notice" }, verdict(past), h("p", {}, reasons[past.advice.reason])),
    verification(table, { round, dealer, seats: [past] }, true),
    h("button", { class: "button quiet", onclick: onBack }, icon("back"), words.history.title),
  );
}

/** @param {OpenedDealer} dealer */
const dealerRow = (dealer) =>
  h("div", { class: "opened" }, hand(dealer.cards), h("h3", {}, dealerVerdict(dealer)));

/** @type {(name: string, played: SettledSeat) => HTMLElement} */
function seatRow(name, played) {
  /** @type {(label: string, amount: number | false) => HTMLElement} */
  const item = (label, amount) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", { class: tone(amount || 0) }, amount === false ? "–" : signed(amount)),
    );
  const facts = [
    played.category && handName(played.category, played.cards ?? []),
    t.outcomes[played.outcome],
    played.automatic && words.timedOut,
  ];
  return h(
    "div",
    { class: "opened", "data-seat": played.seat },
    hand(played.cards ?? FACE_DOWN),
    h(
      "div",
      {},
      h("h3", { class: "name" }, h("bdi", {}, name)),
      h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "dl",
      { class: "figures" },
      item(say.ante, played.ante_net),
      item(say.call, played.decision === "call" && played.call_net),
      item(say.jackpot, played.jackpot && played.prize - played.coin),
      item(say.net, played.net),
    ),
  );
}
