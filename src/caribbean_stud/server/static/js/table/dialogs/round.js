/** One settled round: every result itemised, and the deal checked. */

import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { moment } from "../../format.js";
import { icon } from "../../icons.js";
import { why } from "../../reasons.js";
import { hasJackpot } from "../../rules.js";
import { lastResult, playerOf } from "../scene.js";
import { verdict } from "../views/coach.js";
import { nameplate } from "../views/name.js";
import { dealerRow, seatRow } from "../views/receipt.js";
import { words } from "../words.js";
import { verification } from "./verify.js";

/** @import { PastRound, ReviewedRound, View } from "../../protocol.js" */

const say = words.round;

/** @param {View} view */
export function openLastRound(view) {
  const last = view.last_round;
  if (!last) return;
  const { round, dealer, seats } = last;
  const jackpot = hasJackpot(view.rules) || seats.some((seat) => seat.jackpot);
  const own = lastResult(view, view.you.seat);
  openDialog(
    say.title(round),
    own && verification(view.id, last, own.seat),
    dealerRow(dealer),
    seats.map((seat) => seatRow(nameplate(playerOf(last, seat.seat)), seat, jackpot)),
  );
}

/** @type {(past: PastRound & Partial<ReviewedRound>, onBack: () => void) => void} */
export function openPastRound(past, onBack) {
  const { table, round, dealer, advice } = past;
  openDialog(
    say.title(round),
    h("p", { class: "muted small" }, moment(past.at)),
    dealerRow(dealer),
    seatRow(words.you, past, hasJackpot(past.rules)),
    advice &&
      h(
        "div",
        { class: "coach notice" },
        verdict(/** @type {ReviewedRound} */ (past)),
        h("p", {}, why(advice)),
      ),
    verification(table, { round, dealer, seats: [past] }, past.seat),
    h("button", { class: "button quiet", onclick: onBack }, icon("back"), words.history.title),
  );
}
