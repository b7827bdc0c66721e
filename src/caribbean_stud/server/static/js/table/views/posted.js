/** The pay tables and limits as the house posts them: on the felt, and in a dialog on a phone. */

import { h } from "../../dom.js";
import { money, range } from "../../format.js";
import { t } from "../../words.js";
import { words } from "../words.js";

/** @import { Category, PostedRules } from "../../protocol.js" */

const STRONGEST_FIRST = /** @type {Category[]} */ (Object.keys(t.categories).reverse());

/** @param {PostedRules} rules */
export const limits = (rules) => range(rules.min_ante, rules.max_ante);

/** @param {PostedRules} rules */
export function payTable({ pays }) {
  const merged = pays.pair === pays.high_card;
  const rows = STRONGEST_FIRST.filter((hand) => !(merged && hand === "high_card")).map((hand) =>
    merged && hand === "pair"
      ? row("pair high_card", words.pairOrLess, t.toOne(pays.pair ?? 0))
      : row(hand, t.categories[hand], t.toOne(pays[hand] ?? 0)),
  );
  return table(words.callPays, rows);
}

/** @param {PostedRules} rules */
export function prizeTable({ prizes, stake }) {
  const rows = STRONGEST_FIRST.flatMap((hand) => {
    const prize = prizes[hand];
    if (!prize) return [];
    return row(hand, t.categories[hand], typeof prize === "string" ? prize : money(prize));
  });
  return rows.length > 0 && table(words.jackpotPays(money(stake)), rows);
}

/** @param {PostedRules} rules */
export function bonusTable({ bonus }) {
  if (!bonus) return null;
  const rows = STRONGEST_FIRST.filter((hand) => bonus.pays[hand]).map((hand) =>
    row(hand, t.categories[hand], t.toOne(bonus.pays[hand] ?? 0)),
  );
  return table(words.bonus.pays(range(bonus.min_bet, bonus.max_bet)), rows);
}

/** @param {PostedRules} rules */
export const limitLines = (rules) => [
  limit(words.anteLimits, limits(rules)),
  rules.max_payout !== null && limit(words.maxPayout, money(rules.max_payout)),
  rules.swap && limit(words.swap.posted, words.swap.antes(rules.swap.fee)),
];

/** @type {(name: string, amount: string) => HTMLElement} */
const limit = (name, amount) => h("p", { class: "limits" }, name, h("b", {}, amount));

/** @type {(hands: string, name: string, pay: string) => HTMLElement} */
const row = (hands, name, pay) =>
  h("tr", { "data-hands": hands }, h("th", { scope: "row" }, name), h("td", {}, pay));

/** @type {(caption: string, rows: HTMLElement[]) => HTMLElement} */
const table = (caption, rows) =>
  h("table", {}, h("caption", { class: "eyebrow" }, caption), h("tbody", {}, rows));
