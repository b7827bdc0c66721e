/** The pay tables and limits as the house posts them: on the felt, and in a dialog on a phone. */

import t from "#words/common";
import words from "#words/table";
import { moneyIn } from "../platform/money";
import type { PostedRules } from "../platform/protocol";
import { CATEGORIES } from "../platform/rules";
import { h } from "../ui/dom";
import { tableRow } from "../ui/tables";

export const limits = (rules: PostedRules) =>
  moneyIn(rules.currency).range(rules.min_ante, rules.max_ante);

export function payTable({ pays }: PostedRules) {
  const merged = pays.pair === pays.high_card;
  const rows = CATEGORIES.filter((hand) => !(merged && hand === "high_card")).map((hand) =>
    merged && hand === "pair"
      ? row("pair high_card", words.pairOrLess, t.toOne(pays.pair ?? 0))
      : row(hand, t.categories[hand], t.toOne(pays[hand] ?? 0)),
  );
  return table(words.callPays, rows);
}

export function prizeTable({ prizes, stake, currency }: PostedRules) {
  const money = moneyIn(currency);
  const rows = CATEGORIES.flatMap((hand) => {
    const prize = prizes[hand];
    if (!prize) return [];
    return row(hand, t.categories[hand], typeof prize === "string" ? prize : money(prize));
  });
  return rows.length > 0 && table(words.jackpotPays(money(stake)), rows);
}

export function bonusTable({ bonus, currency }: PostedRules) {
  if (!bonus) return null;
  const rows = CATEGORIES.filter((hand) => bonus.pays[hand]).map((hand) =>
    row(hand, t.categories[hand], t.toOne(bonus.pays[hand] ?? 0)),
  );
  return table(words.bonus.pays(moneyIn(currency).range(bonus.min_bet, bonus.max_bet)), rows);
}

export const limitLines = (rules: PostedRules) => [
  limit(words.anteLimits, limits(rules)),
  rules.max_payout !== null && limit(words.maxPayout, moneyIn(rules.currency)(rules.max_payout)),
  rules.swap && limit(words.swap.posted, words.swap.antes(rules.swap.fee)),
];

const limit = (name: string, amount: string) => h("p.limits", name, h("b", amount));

const row = (hands: string, name: string, pay: string) =>
  tableRow(name, h("td", pay), { "data-hands": hands });

const table = (caption: string, rows: HTMLElement[]) =>
  h("table", h("caption.eyebrow", caption), h("tbody", rows));
