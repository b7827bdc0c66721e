/** What sets some rules apart from the standard game, in a few words each, the weightiest first. */

import t from "#words/common";
import say from "#words/differences";
import { language } from "../platform/language";
import { moneyIn } from "../platform/money";
import type { Category, PostedRules } from "../platform/protocol";
import { hasJackpot } from "../platform/rules";

export const currencyName = (code: string) =>
  new Intl.DisplayNames(language, { type: "currency" }).of(code) ?? code;

/** @param bonusNames like "pays.flush", of the 5+1 bonus's rules that are not the usual ones */
export function differences(rules: PostedRules, names: string[], bonusNames: string[] = []) {
  const money = moneyIn(rules.currency);
  const any = (...some: string[]) => some.some((name) => names.includes(name));
  const lines = (table: string, line: (hand: Category) => string, among = names) =>
    among
      .filter((name) => name.startsWith(`${table}.`))
      .map((name) => name.slice(table.length + 1) as Category)
      .map((hand) => `${t.categories[hand]} ${line(hand)}`)
      .join(", ");
  const pays = lines("pays", (hand) => t.toOne(rules.pays[hand] ?? 0));
  const bonusPay = (hand: Category) => {
    const odds = rules.bonus?.pays[hand];
    return odds ? t.toOne(odds) : say.none;
  };
  const bonusPays = lines("pays", bonusPay, bonusNames);
  const prizes = lines("prizes", (hand) => {
    const prize = rules.prizes[hand];
    return typeof prize === "string" ? prize : prize ? money(prize) : say.none;
  });
  const jackpot = [
    prizes && say.prizes(prizes),
    any("pays_after_fold") && say.afterFold,
    any("share_fixed_prizes") && say.shared,
    any("stake") && say.coin(money(rules.stake)),
    any("seed", "contribution") && say.meter(money(rules.seed), rules.contribution),
  ];
  return [
    rules.swap && say.swap(rules.swap.fee),
    rules.bonus && say.bonus(money.range(rules.bonus.min_bet, rules.bonus.max_bet)),
    bonusPays && say.bonusPays(bonusPays),
    !hasJackpot(rules) && say.noJackpot,
    any("currency") && say.currency(currencyName(rules.currency)),
    pays && say.pays(pays),
    rules.max_payout !== null && say.cap(money(rules.max_payout)),
    any("currency", "min_ante", "max_ante") &&
      say.limits(money.range(rules.min_ante, rules.max_ante)),
    any("ante_step") && say.step(money(rules.ante_step)),
    any("starting_chips") && say.chips(money(rules.starting_chips)),
    ...(hasJackpot(rules) ? jackpot : []),
  ]
    .filter((each) => typeof each === "string" && each !== "")
    .map(String);
}
