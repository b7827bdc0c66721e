/** Checks a round's record against its seeds, and against what this browser saw and sent. */

import words from "#words/table";
import type { LastRound } from "../../../platform/protocol";
import { downloadOf, request } from "../../../platform/transport";
import { h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { loaded } from "../../../ui/waiting";
import { checkDeal, type Deal } from "./deal";
import { remembered } from "./seeds";

type Shown = Pick<LastRound, "round" | "dealer" | "seats">;

const say = words.verify;

/** @param seat the player's own in that round */
export const verification = (table: string, shown: Shown, seat: number) =>
  loaded(async () => {
    const address = `/api/tables/${table}/rounds/${shown.round}`;
    const record = await request<Deal>(address);
    const note = remembered(table, { ...shown, seat }, record);
    const { checks } = checkDeal(record, note);
    if (!wasShown(record, shown)) checks.deck = false;
    const results = Object.values(checks);
    const state = results.includes(false) ? "unfair" : results.includes(null) ? "partial" : "fair";
    const names = Object.keys(say.checks) as (keyof typeof checks)[];
    const file = `round-${shown.round}.json`;
    return [
      h("p.eyebrow", say.title),
      h(
        "div",
        { class: `verification notice ${state}` },
        h("h3", icon("shield"), h("span", { role: "alert" }, say[state])),
        h(
          "ul",
          names.map((name) => checkLine(name, checks[name])),
        ),
        !note && h("p.muted", say.notYours),
        h(
          "details",
          h("summary", say.record),
          h("p", say.command),
          h("code", `caribbean-stud verify ${file}`),
          h("a.button", { href: downloadOf(address, record), download: file }, say.download),
        ),
      ),
    ];
  });

/** A sound record of some other cards would prove nothing. */
function wasShown(record: Deal, { dealer, seats }: Shown) {
  const sorted = (cards: string[] = []) => String([...cards].sort());
  const recorded = (number: number) => record.seats.find(({ seat }) => seat === number);
  function held(number: number) {
    const { cards = [], discarded, drawn = null } = recorded(number) ?? {};
    return cards.map((card) => (card === discarded && drawn ? drawn : card));
  }
  return (
    String(dealer.cards) === String(record.dealer.cards) &&
    seats.every(({ seat, cards }) => !cards || sorted(cards) === sorted(held(seat)))
  );
}

const checkLine = (name: keyof typeof say.checks, held: boolean | null) =>
  h(
    "li",
    { class: held ? "gain" : held === null ? "muted" : "loss" },
    icon(held ? "check" : held === null ? "minus" : "close"),
    h("span", say.checks[name]),
    h("b", { class: held && "visually-hidden" }, say.marks[`${held}`]),
  );
