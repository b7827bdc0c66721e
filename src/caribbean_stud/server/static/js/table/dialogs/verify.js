/** Checks a round's record against its seeds, and against what this browser saw and sent. */

import { request } from "../../api.js";
import { h } from "../../dom.js";
import { checkDeal } from "../../fairness.js";
import { icon } from "../../icons.js";
import { remembered } from "../seeds.js";
import { words } from "../words.js";
import { loaded } from "./waiting.js";

/** @typedef {Pick<import("../../protocol.js").LastRound, "round" | "dealer" | "seats">} Shown */

const say = words.verify;

/**
 * @param {string} table
 * @param {Shown} shown
 * @param {number} seat the player's own in that round
 */
export const verification = (table, shown, seat) =>
  loaded(async () => {
    const address = `/api/tables/${table}/rounds/${shown.round}`;
    const record = await request(address);
    const note = remembered(table, { ...shown, seat }, record);
    const { checks } = checkDeal(record, note);
    if (!wasShown(record, shown)) checks.deck = false;
    const results = Object.values(checks);
    const state = results.includes(false) ? "unfair" : results.includes(null) ? "partial" : "fair";
    const names = /** @type {(keyof typeof checks)[]} */ (Object.keys(say.checks));
    const file = `round-${shown.round}.json`;
    return [
      h(
        "div",
        { class: `verification notice ${state}` },
        h("h3", {}, icon("shield"), h("span", { role: "alert" }, say[state])),
        h(
          "ul",
          {},
          names.map((name) => checkLine(name, checks[name])),
        ),
        !note && h("p", { class: "muted" }, say.notYours),
        h(
          "details",
          {},
          h("summary", {}, say.record),
          h("p", {}, say.command),
          h("code", {}, `caribbean-stud verify ${file}`),
          h("a", { class: "button", href: address, download: file }, say.download),
        ),
      ),
    ];
  });

/**
 * A sound record of some other cards would prove nothing.
 * @param {import("../../fairness.js").Deal} record
 * @param {Shown} shown
 */
function wasShown(record, { dealer, seats }) {
  const sorted = (/** @type {string[]} */ cards = []) => String([...cards].sort());
  const recorded = (/** @type {number} */ number) =>
    record.seats.find(({ seat }) => seat === number);
  /** @param {number} number */
  function held(number) {
    const { cards = [], discarded, drawn = null } = recorded(number) ?? {};
    return cards.map((card) => (card === discarded && drawn ? drawn : card));
  }
  return (
    String(dealer.cards) === String(record.dealer.cards) &&
    seats.every(({ seat, cards }) => !cards || sorted(cards) === sorted(held(seat)))
  );
}

/** @type {(name: keyof typeof say.checks, held: boolean | null) => HTMLElement} */
const checkLine = (name, held) =>
  h(
    "li",
    { class: held ? "gain" : held === null ? "muted" : "loss" },
    icon(held ? "check" : held === null ? "minus" : "close"),
    h("span", {}, say.checks[name]),
    h("b", { class: held && "visually-hidden" }, say.marks[`${held}`]),
  );
