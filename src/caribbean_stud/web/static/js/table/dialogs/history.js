/** A player's rounds, with what their decisions were worth beside what the cards did. */

import { ANALYST_MS, request } from "../../api.js";
import { hand } from "../../cards.js";
import { fill, h } from "../../dom.js";
import { day, money, signed, tone } from "../../format.js";
import { insist } from "../../trouble.js";
import { t } from "../../words.js";
import { bankrollChart } from "../views/bankroll.js";
import { words } from "../words.js";
import { openPastRound } from "./round.js";
import { openLoaded, outcomeLine } from "./waiting.js";

/** @import { Review, ReviewedRound, TopUpMade } from "../../protocol.js" */

const PAGE = 100;
const say = words.history;

export const openHistory = () =>
  openLoaded(say.title, history, ({ you }) => [you.balance, you.cards.length]);

/** @type {(query?: string) => Promise<Review>} */
const review = (query = "") =>
  request(`/api/me/review?limit=${PAGE}${query}`, { patience: ANALYST_MS });

async function history() {
  const { played, net, starting_chips, top_ups, rounds } = await review();
  if (!played) return [h("p", { class: "muted" }, say.empty)];
  const summary = h("div", { class: "stack" });
  const list = h("ol", { class: "past" });
  const outcome = outcomeLine();
  const older = h("button", { class: "button", onclick: () => outcome.report(more()) }, say.older);

  function show() {
    older.hidden = rounds.length >= played;
    const since = older.hidden ? 0 : (rounds.at(-1)?.at ?? 0);
    fill(list, diary([...top_ups.filter(({ at }) => at >= since), ...rounds]));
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
    const earlier = await insist(() => review(`&before=${last?.id}`));
    if (last !== rounds.at(-1)) return; // a second tap asked for the same page
    rounds.push(...earlier.rounds);
    show();
  }

  show();
  return [summary, list, outcome.node, older];
}

/**
 * Rounds and top-ups, newest first, under their dates.
 * @param {(ReviewedRound | TopUpMade)[]} events
 */
const diary = (events) =>
  events
    .sort((one, other) => other.at - one.at)
    .flatMap((event, index) => [
      day(event.at) !== day(events[index - 1]?.at ?? 0) &&
        h("li", { class: "date muted" }, day(event.at)),
      "amount" in event
        ? h("li", { class: "top-up" }, say.topUp, h("span", {}, signed(event.amount)))
        : row(event),
    ]);

/** @param {ReviewedRound[]} rounds */
function figures(rounds) {
  /** @param {"net" | "expected" | "cost"} key */
  const total = (key) => Math.round(rounds.reduce((sum, round) => sum + round[key], 0));
  /** @type {(label: string, amount: number) => HTMLElement} */
  const figure = (label, amount) =>
    h("div", {}, h("dt", {}, label), h("dd", { class: tone(amount) }, signed(amount)));
  return h(
    "dl",
    { class: "figures" },
    figure(say.actual, total("net")),
    figure(say.expected, total("expected")),
    figure(say.luck, total("net") - total("expected")),
    figure(say.mistakes, -total("cost")),
  );
}

/** @param {ReviewedRound} past */
const row = (past) =>
  h(
    "li",
    {},
    h(
      "button",
      { onclick: () => openPastRound(past, openHistory) },
      hand(past.cards ?? []),
      h(
        "span",
        {},
        past.prize ? words.fanfare : t.outcomes[past.outcome],
        past.decision !== past.advice.decision && h("small", { class: "loss" }, say.mistake),
      ),
      h(
        "span",
        {},
        h("b", { class: tone(past.net) }, signed(past.net)),
        h(
          "small",
          { class: "muted" },
          `${say.expected} ${money(past.expected, { signed: true, cents: true })}`,
        ),
      ),
    ),
  );
