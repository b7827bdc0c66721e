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
  View,
} from "../../../platform/protocol";
import { ANALYST_MS, persist, request } from "../../../platform/transport";
import { openDialog } from "../../../ui/dialog";
import { fill, h, write } from "../../../ui/dom";
import { term } from "../../../ui/tables";
import { loaded, outcomeLine } from "../../../ui/waiting";
import { table, watch } from "../store";
import { bankrollChart } from "../views/bankroll";
import { mistake } from "../views/coach";
import { openPastRound } from "./round";

/** the rest comes from the analyst */
type Played = PastRound & Partial<ReviewedRound>;
type Open = (past: Played, button: HTMLElement) => void;
type Row = ReturnType<typeof row>;

const PAGE = 100;
const PENDING = "…";
const say = words.history;

/** Of the rounds played with this table's chips. */
export function openHistory() {
  const diary = historyView(open);
  const node = loaded(async () => {
    await diary.refresh();
    return [diary.node];
  });
  const subject = ({ you, round }: View) => [you.balance, round];
  const show = () => watch(openDialog(say.title, node), subject, diary.keepUp);
  show();

  /** The way back from a round is to the same list, at the same place. */
  function open(past: Played, button: HTMLElement) {
    const top = node.parentElement?.scrollTop;
    openPastRound(past, () => {
      show();
      button.focus({ preventScroll: true });
      node.parentElement?.scrollTo({ top });
      diary.keepUp();
    });
  }
}

function historyView(open: Open) {
  const summary = h("div.stack");
  const list = h("ol.past");
  const outcome = outcomeLine();
  const older = h("button.button", { onclick: () => outcome.report(more()) }, say.older);
  const node = h("div.stack", summary, list, outcome.node, older);
  const page = (query = "") =>
    table.results<History>(`/api/me/history?limit=${PAGE}&table=${table.id}${query}`);

  let rows = new Map<number, Row>();
  let totals: History;
  let asked = 0;
  const rounds = () => [...rows.values()].map(({ past }) => past);
  /** A restore gives a round's id to another round. */
  const rowFor = (past: PastRound) => {
    const known = rows.get(past.id);
    return [past.id, known?.past.at === past.at ? known : row(past, open)] as const;
  };

  /** Brings in the newest rounds, and keeps the earlier ones that have been asked for. */
  async function refresh() {
    const mine = ++asked;
    const latest = await page();
    if (mine < asked && totals) return;
    const oldest = latest.rounds.at(-1)?.id ?? 0;
    totals = latest;
    rows = new Map([...latest.rounds.map(rowFor), ...[...rows].filter(([id]) => id < oldest)]);
    show(latest.rounds);
  }

  async function more() {
    const last = rounds().at(-1);
    const earlier = await persist(() => page(`&before=${last?.id}`), { aloud: true });
    if (last !== rounds().at(-1)) return; // a second tap asked for the same page
    rows = new Map([...rows, ...earlier.rounds.map(rowFor)]);
    show(earlier.rounds);
  }

  function show(added: PastRound[]) {
    older.hidden = rows.size >= totals.played;
    const since = older.hidden ? 0 : (rounds().at(-1)?.at ?? 0);
    const events = [...totals.top_ups.filter(({ at }) => at >= since), ...rounds()];
    keepingPlace(list, () => {
      fill(list, dated(events, rows));
      sumUp();
    });
    const unjudged = added.filter(({ id }) => rows.get(id)?.past.expected === undefined);
    if (unjudged.length) outcome.report(review(unjudged));
  }

  /** The rounds are shown at once, and the analyst's part of each is filled in when it comes. */
  async function review([newest]: PastRound[]) {
    const path = `/api/me/review?limit=${PAGE}&table=${table.id}&before=${(newest?.id ?? 0) + 1}`;
    const ask = () => request<Review>(path, { patience: ANALYST_MS });
    const answer = await persist(ask, { goOn: () => list.isConnected });
    keepingPlace(list, () => {
      for (const reviewed of answer.rounds) rows.get(reviewed.id)?.complete(reviewed);
      sumUp();
    });
  }

  function sumUp() {
    const { played, net, starting_chips } = totals;
    if (!played) return fill(summary, h("p.muted", say.empty));
    return fill(
      summary,
      h("h3.eyebrow", say.latest(rows.size)),
      figures(rounds()),
      bankrollChart(rounds(), starting_chips + net),
      h(
        "p.muted.small",
        say.about,
        !older.hidden && ` ${say.allTime(played, table.money.signed(net))}`,
      ),
    );
  }

  const keepUp = () => outcome.report(persist(refresh, { goOn: () => node.isConnected }));
  return { node, refresh, keepUp };
}

/** Whatever `change` adds above the row that is being read, that row stays where it is. */
function keepingPlace(list: HTMLElement, change: () => void) {
  const body = list.closest(".dialog-body");
  const topOf = (node: Element) => node.getBoundingClientRect().top;
  const rows = [...list.querySelectorAll("button")];
  const reading = body?.scrollTop ? rows.find((each) => topOf(each) >= topOf(body)) : undefined;
  const [was, focused] = [reading && topOf(reading), list.querySelector<HTMLElement>(":focus")];
  change();
  focused?.focus({ preventScroll: true });
  if (reading?.isConnected) body?.scrollBy(0, topOf(reading) - (was ?? 0));
}

/** Rounds and top-ups, newest first, under their dates. */
const dated = (events: (Played | TopUpMade)[], rows: Map<number, Row>) =>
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
    "dl.figures.totals",
    figure(say.actual, total("net")),
    figure(say.expected, total("expected")),
    figure(say.luck, total("net") - total("expected")),
    figure(say.mistakes, -total("cost")),
  );
}

function row(past: Played, open: Open) {
  const slip = h("small.loss");
  const expected = h("small.muted", `${say.expected} ${PENDING}`);
  const button: HTMLElement = h(
    "button",
    { "data-meaning": past.id, onclick: () => open(past, button) },
    hand(past.cards ?? []),
    h("span", past.prize ? words.fanfare : t.outcomes[past.outcome], slip),
    h("span", h("b", { class: tone(past.net) }, table.money.signed(past.net)), expected),
  );

  function complete(reviewed: ReviewedRound) {
    Object.assign(past, reviewed);
    write(slip, mistake(reviewed) ? say.mistake : "");
    write(expected, `${say.expected} ${table.money.average(reviewed.expected)}`);
  }

  return { past, node: h("li", button), complete };
}
