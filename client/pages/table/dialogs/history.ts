/** A player's rounds, with what their decisions were worth beside what the cards did. */

import t from "#words/common";
import words from "#words/table";
import { hand } from "../../../felt/card";
import { day, tone } from "../../../platform/format";
import type {
  History,
  PastRound,
  Review,
  ReviewedRound,
  TopUpMade,
} from "../../../platform/protocol";
import { ANALYST_MS, persist, request } from "../../../platform/transport";
import { fill, h, write } from "../../../ui/dom";
import { term } from "../../../ui/tables";
import { openLoaded, outcomeLine } from "../../../ui/waiting";
import { table, watch } from "../store";
import { bankrollChart } from "../views/bankroll";
import { mistake } from "../views/coach";
import { openPastRound } from "./round";

/** the rest comes from the analyst */
type Played = PastRound & Partial<ReviewedRound>;

const PAGE = 100;
const PENDING = "…";
const say = words.history;

/** Of the rounds played with this table's chips. */
export const openHistory = (): unknown =>
  openLoaded(say.title, history, (node, reload) =>
    watch(node, ({ you }) => [you.balance, you.cards.length], reload),
  );

async function history() {
  const page = (query = "") =>
    request<History>(`/api/me/history?limit=${PAGE}&table=${table.id}${query}`);
  const { played, net, starting_chips, top_ups, rounds: latest } = await page();
  const rounds: Played[] = latest;
  if (!played) return [h("p.muted", say.empty)];
  const summary = h("div.stack");
  const list = h("ol.past");
  const outcome = outcomeLine();
  const older = h("button.button", { onclick: () => outcome.report(more()) }, say.older);

  const rows: Map<number, ReturnType<typeof row>> = new Map();

  function show(added: Played[]) {
    for (const past of added) rows.set(past.id, row(past));
    older.hidden = rounds.length >= played;
    const since = older.hidden ? 0 : (rounds.at(-1)?.at ?? 0);
    fill(list, diary([...top_ups.filter(({ at }) => at >= since), ...rounds], rows));
    sumUp();
    outcome.report(review(added));
  }

  /** The rounds are shown at once, and the analyst's part of each is filled in when it comes. */
  async function review(added: Played[]) {
    const path = `/api/me/review?limit=${PAGE}&table=${table.id}&before=${(added[0]?.id ?? 0) + 1}`;
    const ask = () => request<Review>(path, { patience: ANALYST_MS });
    const answer = await persist(ask, { goOn: () => list.isConnected });
    for (const reviewed of answer.rounds) rows.get(reviewed.id)?.complete(reviewed);
    sumUp();
  }

  function sumUp() {
    fill(
      summary,
      h("h3.eyebrow", say.latest(rounds.length)),
      figures(rounds),
      bankrollChart(rounds, starting_chips + net),
      h(
        "p.muted.small",
        say.about,
        !older.hidden && ` ${say.allTime(played, table.money.signed(net))}`,
      ),
    );
  }

  async function more() {
    const last = rounds.at(-1);
    const earlier = await persist(() => page(`&before=${last?.id}`), { aloud: true });
    if (last !== rounds.at(-1)) return; // a second tap asked for the same page
    rounds.push(...earlier.rounds);
    show(earlier.rounds);
  }

  show(rounds);
  return [summary, list, outcome.node, older];
}

/** Rounds and top-ups, newest first, under their dates. */
const diary = (events: (Played | TopUpMade)[], rows: Map<number, { node: HTMLElement }>) =>
  events
    .sort((one, other) => other.at - one.at)
    .flatMap((event, index) => [
      day(event.at) !== day(events[index - 1]?.at ?? 0) && h("li.date.muted", day(event.at)),
      "amount" in event
        ? h("li.top-up", say.topUp, h("span", table.money.signed(event.amount)))
        : rows.get(event.id)?.node,
    ]);

function figures(rounds: Played[]) {
  const total = (key: "net" | "expected" | "cost") =>
    Math.round(rounds.reduce((sum, round) => sum + (round[key] ?? NaN), 0));
  const figure = (label: string, amount: number) =>
    term(label, Number.isNaN(amount) ? PENDING : table.money.signed(amount), {
      class: tone(amount),
    });
  return h(
    "dl.figures",
    figure(say.actual, total("net")),
    figure(say.expected, total("expected")),
    figure(say.luck, total("net") - total("expected")),
    figure(say.mistakes, -total("cost")),
  );
}

function row(past: Played) {
  const slip = h("small.loss");
  const expected = h("small.muted", `${say.expected} ${PENDING}`);
  const button = h(
    "button",
    { onclick: () => openPastRound(past, openHistory) },
    hand(past.cards ?? []),
    h("span", past.prize ? words.fanfare : t.outcomes[past.outcome], slip),
    h("span", h("b", { class: tone(past.net) }, table.money.signed(past.net)), expected),
  );

  function complete(reviewed: ReviewedRound) {
    Object.assign(past, reviewed);
    write(slip, mistake(reviewed) ? say.mistake : "");
    write(expected, `${say.expected} ${table.money.average(reviewed.expected)}`);
  }

  return { node: h("li", button), complete };
}
