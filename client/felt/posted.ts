/** The pay tables and limits as the house posts them: on the felt, and in a dialog on a phone. */

import t from "#words/common";
import words from "#words/table";
import { money, range } from "../platform/format";
import type { Category, PostedRules } from "../platform/protocol";
import { h } from "../ui/dom";

const STRONGEST_FIRST = Object.keys(t.categories).reverse() as Category[];

export const limits = (rules: PostedRules) => range(rules.min_ante, rules.max_ante);

export function payTable({ pays }: PostedRules) {
  const merged = pays.pair === pays.high_card;
  const rows = STRONGEST_FIRST.filter((hand) => !(merged && hand === "high_card")).map((hand) =>
    merged && hand === "pair"
      ? row("pair high_card", words.pairOrLess, t.toOne(pays.pair ?? 0))
      : row(hand, t.categories[hand], t.toOne(pays[hand] ?? 0)),
  );
  return table(words.callPays, rows);
}

export function prizeTable({ prizes, stake }: PostedRules) {
  const rows = STRONGEST_FIRST.flatMap((hand) => {
    const prize = prizes[hand];
    if (!prize) return [];
    return row(hand, t.categories[hand], typeof prize === "string" ? prize : money(prize));
  });
  return rows.length > 0 && table(words.jackpotPays(money(stake)), rows);
}

export function bonusTable({ bonus }: PostedRules) {
  if (!bonus) return null;
  const rows = STRONGEST_FIRST.filter((hand) => bonus.pays[hand]).map((hand) =>
    row(hand, t.categories[hand], t.toOne(bonus.pays[hand] ?? 0)),
  );
  return table(words.bonus.pays(range(bonus.min_bet, bonus.max_bet)), rows);
}

export const limitLines = (rules: PostedRules) => [
  limit(words.anteLimits, limits(rules)),
  rules.max_payout !== null && limit(words.maxPayout, money(rules.max_payout)),
  rules.swap && limit(words.swap.posted, words.swap.antes(rules.swap.fee)),
];

const limit = (name: string, amount: string) =>
  h("p", { class: "limits" }, name, h("b", {}, amount));

const row = (hands: string, name: string, pay: string) =>
  h("tr", { "data-hands": hands }, h("th", { scope: "row" }, name), h("td", {}, pay));

const table = (caption: string, rows: HTMLElement[]) =>
  h("table", {}, h("caption", { class: "eyebrow" }, caption), h("tbody", {}, rows));
