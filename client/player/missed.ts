/** Results that the player has not seen. The server keeps the list, until it is told otherwise. */

import words from "#words/table";
import { dealerRow, seatRow } from "../felt/receipt";
import { moment, tone } from "../platform/format";
import { moneyIn } from "../platform/money";
import type { Missed, PastRound } from "../platform/protocol";
import { hasJackpot } from "../platform/rules";
import { persist, request } from "../platform/transport";
import { closeButton } from "../ui/controls";
import { openOver } from "../ui/dialog";
import { h } from "../ui/dom";

type Result = Pick<PastRound, "table" | "round" | "dealer">;

/** Shown by this page, whether or not the server has heard so yet. */
const shown = new Set();
let inDialog: PastRound[] = [];

/** With its cards, because a round's number comes again after a restore. */
const keyOf = ({ table, round, dealer }: Result) => `${table}/${round}/${dealer.cards}`;

export function markSeen(rounds: Result[]) {
  const news = rounds.filter((each) => !shown.has(keyOf(each)));
  if (!news.length) return;
  for (const each of news) shown.add(keyOf(each));
  const body = { rounds: news.map(({ table, round }) => ({ table, round })) };
  // If this is refused the player is told twice, which is the safe way to be wrong.
  persist(() => request("/api/me/seen", { body })).catch(() => {});
}

/** @param onShow whether the page is showing that one by itself */
export async function tellMissed(onShow: (past: PastRound) => boolean = () => false) {
  const { rounds }: Missed = await request("/api/me/missed");
  const missed = rounds.filter((past) => !shown.has(keyOf(past)) && !onShow(past));
  // Closing the dialog is what marks them, and a later look brings any that came meanwhile.
  if (!missed.length || inDialog.length) return;
  inDialog = missed;
  // It comes unasked, and the dialog below may hold a code that is shown only once.
  const dialog = openOver(words.missed.title, missed.map(account), closeButton(words.missed.seen));
  dialog.addEventListener("close", () => {
    markSeen(inDialog);
    inDialog = [];
  });
}

const account = (past: PastRound) => {
  const money = moneyIn(past.rules.currency);
  return h(
    "section.missed.stack",
    h(
      "p.row",
      h("span.muted.small", `${words.round.title(past.round)} · ${moment(past.at)}`),
      h(
        "b",
        { class: tone(past.net) },
        past.prize > 0 && `${words.fanfare} `,
        money.signed(past.net),
      ),
    ),
    dealerRow(past.dealer),
    seatRow(words.you, past, hasJackpot(past.rules), money),
  );
};
