/** Results that the player has not seen. The server keeps the list, until it is told otherwise. */

import { persist, request } from "../api.js";
import { openOver } from "../dialog.js";
import { h } from "../dom.js";
import { inCurrency, moment, signed, tone } from "../format.js";
import { hasJackpot } from "../rules.js";
import { dealerRow, seatRow } from "./views/receipt.js";
import { words } from "./words.js";

/** @import { PastRound } from "../protocol.js" */
/** @typedef {Pick<PastRound, "table" | "round" | "dealer">} Result */

/** Shown by this page, whether or not the server has heard so yet. */
const shown = new Set();
/** @type {PastRound[]} */
let inDialog = [];

/**
 * With its cards, because a round's number comes again after a restore.
 * @param {Result} result
 */
const keyOf = ({ table, round, dealer }) => `${table}/${round}/${dealer.cards}`;

/** @param {Result[]} rounds */
export function markSeen(rounds) {
  const news = rounds.filter((each) => !shown.has(keyOf(each)));
  if (!news.length) return;
  for (const each of news) shown.add(keyOf(each));
  const body = { rounds: news.map(({ table, round }) => ({ table, round })) };
  // If this is refused the player is told twice, which is the safe way to be wrong.
  persist(
    () => request("/api/me/seen", { body }),
    () => true,
  ).catch(() => {});
}

/** @param {(past: PastRound) => boolean} onShow whether the page is showing that one by itself */
export async function tellMissed(onShow = () => false) {
  /** @type {import("../protocol.js").Missed} */
  const { rounds } = await request("/api/me/missed");
  const missed = rounds.filter((past) => !shown.has(keyOf(past)) && !onShow(past));
  // Closing the dialog is what marks them, and a later look brings any that came meanwhile.
  if (!missed.length || inDialog.length) return;
  inDialog = missed;
  // It comes unasked, and the dialog below may hold a code that is shown only once.
  const dialog = openOver(
    words.missed.title,
    missed.map((past) => inCurrency(past.rules.currency, () => account(past))),
    h(
      "button",
      { class: "button primary", autofocus: true, onclick: () => dialog.close() },
      words.missed.seen,
    ),
  );
  dialog.addEventListener("close", () => {
    markSeen(inDialog);
    inDialog = [];
  });
}

/** @param {PastRound} past */
const account = (past) =>
  h(
    "section",
    { class: "missed stack" },
    h(
      "p",
      { class: "row" },
      h("span", { class: "muted small" }, `${words.round.title(past.round)} · ${moment(past.at)}`),
      h("b", { class: tone(past.net) }, past.prize > 0 && `${words.fanfare} `, signed(past.net)),
    ),
    dealerRow(past.dealer),
    seatRow(words.you, past, hasJackpot(past.rules)),
  );
