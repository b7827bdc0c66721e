/** A player's rounds, with what their decisions were worth beside what the cards did. */

import { ANALYST_MS, persist, request } from "../../api.js";
import { hand } from "../../cards.js";
import { fill, h, write } from "../../dom.js";
import { day, money, signed, tone } from "../../format.js";
import { insist } from "../../trouble.js";
import { t } from "../../words.js";
import { bankrollChart } from "../views/bankroll.js";
import { mistake } from "../views/coach.js";
import { words } from "../words.js";
import { openPastRound } from "./round.js";
import { openLoaded, outcomeLine } from "./waiting.js";

/** @import { History, PastRound, Review, ReviewedRound, TopUpMade } from "../../protocol.js" */
/** @typedef {PastRound & Partial<ReviewedRound>} Played the rest comes from the analyst */

const PAGE = 100;
const PENDING = "…";
const say = words.history;

/** @type {(table: string) => HTMLDialogElement} of the rounds played with that table's chips */
export const openHistory = (table) =>
  openLoaded(
    say.title,
    () => history(table),
    ({ you }) => [you.balance, you.cards.length],
  );

/** @param {string} table */
async function history(table) {
  /** @type {(query?: string) => Promise<History>} */
  const page = (query = "") => request(`/api/me/history?limit=${PAGE}&table=${table}${query}`);
  const { played, net, starting_chips, top_ups, rounds: latest } = await page();
  /** @type {Played[]} */
  const rounds = latest;
  if (!played) return [h("p", { class: "muted" }, say.empty)];
  const summary = h("div", { class: "stack" });
  const list = h("ol", { class: "past" });
  const outcome = outcomeLine();
  const older = h("button", { class: "button", onclick: () => outcome.report(more()) }, say.older);

  /** @type {Map<number, ReturnType<typeof row>>} */
  const rows = new Map();

  /** @param {Played[]} added */
  function show(added) {
    for (const past of added) rows.set(past.id, row(past, table));
    older.hidden = rounds.length >= played;
    const since = older.hidden ? 0 : (rounds.at(-1)?.at ?? 0);
    fill(list, diary([...top_ups.filter(({ at }) => at >= since), ...rounds], rows));
    sumUp();
    outcome.report(review(added));
  }

  /**
   * The rounds are shown at once, and the analyst's part of each is filled in when it comes.
   * @param {Played[]} added
   */
  async function review(added) {
    const path = `/api/me/review?limit=${PAGE}&table=${table}&before=${(added[0]?.id ?? 0) + 1}`;
    /** @type {Review} */
    const answer = await persist(
      () => request(path, { patience: ANALYST_MS }),
      () => list.isConnected,
    );
    for (const reviewed of answer.rounds) rows.get(reviewed.id)?.complete(reviewed);
    sumUp();
  }

  function sumUp() {
    fill(
      summary,
      h("h3", { class: "eyebrow" }, say.latest(rounds.length)),
      figures(rounds),
      bankrollChart(rounds, starting_chips + net),
      h(
        "p",
        { class: "muted small" },
        say.about,
        !older.hidden && ` ${say.allTime(played, signed(net))}`,
      ),
    );
  }

  async function more() {
    const last = rounds.at(-1);
    const earlier = await insist(() => page(`&before=${last?.id}`));
    if (last !== rounds.at(-1)) return; // a second tap asked for the same page
    rounds.push(...earlier.rounds);
    show(earlier.rounds);
  }

  show(rounds);
  return [summary, list, outcome.node, older];
}

/**
 * Rounds and top-ups, newest first, under their dates.
 * @param {(Played | TopUpMade)[]} events
 * @param {Map<number, {node: HTMLElement}>} rows
 */
const diary = (events, rows) =>
  events
    .sort((one, other) => other.at - one.at)
    .flatMap((event, index) => [
      day(event.at) !== day(events[index - 1]?.at ?? 0) &&
        h("li", { class: "date muted" }, day(event.at)),
      "amount" in event
        ? h("li", { class: "top-up" }, say.topUp, h("span", {}, signed(event.amount)))
        : rows.get(event.id)?.node,
    ]);

/** @param {Played[]} rounds */
function figures(rounds) {
  /** @param {"net" | "expected" | "cost"} key */
  const total = (key) => Math.round(rounds.reduce((sum, round) => sum + (round[key] ?? NaN), 0));
  /** @type {(label: string, amount: number) => HTMLElement} */
  const figure = (label, amount) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", { class: tone(amount) }, Number.isNaN(amount) ? PENDING : signed(amount)),
    );
  return h(
    "dl",
    { class: "figures" },
    figure(say.actual, total("net")),
    figure(say.expected, total("expected")),
    figure(say.luck, total("net") - total("expected")),
    figure(say.mistakes, -total("cost")),
  );
}

/**
 * @param {Played} past
 * @param {string} table
 */
function row(past, table) {
  const slip = h("small", { class: "loss" });
  const expected = h("small", { class: "muted" }, `${say.expected} ${PENDING}`);
  const button = h(
    "button",
    { onclick: () => openPastRound(past, () => openHistory(table)) },
    hand(past.cards ?? []),
    h("span", {}, past.prize ? words.fanfare : t.outcomes[past.outcome], slip),
    h("span", {}, h("b", { class: tone(past.net) }, signed(past.net)), expected),
  );

  /** @param {ReviewedRound} reviewed */
  function complete(reviewed) {
    Object.assign(past, reviewed);
    write(slip, mistake(reviewed) ? say.mistake : "");
    write(expected, `${say.expected} ${money(reviewed.expected, { signed: true, cents: true })}`);
  }

  return { node: h("li", {}, button), complete };
}
