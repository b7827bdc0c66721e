/** A player's rounds, with what their decisions were worth beside what the cards did. */

import { request } from "../../api.js";
import { hand } from "../../cards.js";
import { fill, h } from "../../dom.js";
import { money, signed, tone } from "../../format.js";
import { t } from "../../words.js";
import { bankrollChart } from "../views/bankroll.js";
import { words } from "../words.js";
import { openPastRound } from "./round.js";
import { openLoaded, outcomeLine } from "./waiting.js";

/** @import { Review, ReviewedRound } from "../../protocol.js" */

const PAGE = 100;
const say = words.history;

export function openHistory() {
  openLoaded(say.title, async () => {
    /** @type {Review} */
    const { played, net, rounds } = await request(`/api/me/review?limit=${PAGE}`);
    if (!played) return [h("p", { class: "muted" }, say.empty)];
    const summary = h("div", { class: "stack" });
    const list = h("ol", { class: "past" });
    const outcome = outcomeLine();
    const older = h(
      "button",
      { class: "button", onclick: () => outcome.report(more()) },
      say.older,
    );

    /** @param {ReviewedRound[]} page */
    function show(page) {
      list.append(...page.map(row));
      older.hidden = rounds.length >= played;
      fill(
        summary,
        h("h3", { class: "eyebrow" }, say.latest(rounds.length)),
        figures(rounds),
        bankrollChart(rounds),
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
      /** @type {Review} */
      const earlier = await request(`/api/me/review?limit=${PAGE}&before=${last?.id}`);
      if (last !== rounds.at(-1)) return; // a second tap asked for the same page
      rounds.push(...earlier.rounds);
      show(earlier.rounds);
    }

    show(rounds);
    return [summary, list, outcome.node, older];
  });
}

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
        t.outcomes[past.outcome],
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
