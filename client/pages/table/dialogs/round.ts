/** One settled round: every result itemised, and the deal checked. */

import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { why } from "../../../felt/reasons";
import { dealerRow, seatRow } from "../../../felt/receipt";
import { lastResult, playerOf } from "../../../felt/scene";
import { moment } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { PastRound, ReviewedRound } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { verification } from "../fairness/verify";
import { table } from "../store";
import { verdict } from "../views/coach";

const say = words.round;

export function openLastRound() {
  const view = table.revealed;
  const last = view.last_round;
  if (!last) return;
  const { round, dealer, seats } = last;
  const jackpot = hasJackpot(view.rules) || seats.some((seat) => seat.jackpot);
  const own = lastResult(view, view.you.seat);
  const ownFirst = own ? [own, ...seats.filter((seat) => seat !== own)] : seats;
  openDialog(
    say.title(round),
    dealerRow(dealer),
    ownFirst.map((seat) =>
      seatRow(nameplate(playerOf(last, seat.seat)), seat, jackpot, table.money),
    ),
    own && verification(view.id, last, own.seat),
  );
}

export function openPastRound(past: PastRound & Partial<ReviewedRound>, onBack: () => void) {
  const { round, dealer, advice } = past;
  openDialog(
    say.title(round),
    h("p.muted.small", moment(past.at)),
    dealerRow(dealer),
    seatRow(words.you, past, hasJackpot(past.rules), moneyIn(past.rules.currency)),
    advice && h("div.coach.notice", verdict(past as ReviewedRound), h("p", why(advice))),
    verification(past.table, { round, dealer, seats: [past] }, past.seat),
    button("quiet", [icon("back"), words.history.title], onBack),
  );
}
