/** What sets some rules apart from the standard game, in a few words each, the weightiest first. */

import { money, range } from "./format.js";
import { choose, language } from "./language.js";
import { hasJackpot } from "./rules.js";
import { t } from "./words.js";

/** @import { Category, PostedRules } from "./protocol.js" */

const en = {
  swap: (fee = 0) =>
    `Swap a card ${fee === 0 ? "for free" : fee === 1 ? "for one ante" : `for ${fee} antes`}`,
  bonus: (limits = "") => `5+1 bonus, ${limits}`,
  currency: (name = "") => `Played in ${name}`,
  pays: (lines = "") => `Call pays: ${lines}`,
  cap: (most = "") => `A call wins at most ${most}`,
  limits: (limits = "") => `Ante ${limits}`,
  step: (step = "") => `Antes in steps of ${step}`,
  chips: (chips = "") => `${chips} to start`,
  prizes: (lines = "") => `Jackpot prizes: ${lines}`,
  none: "none",
  afterFold: "Jackpot prizes are paid after a fold too",
  shared: "Equal hands split a fixed prize",
  coin: (coin = "") => `The jackpot coin is ${coin}`,
  meter: (seed = "", share = "") => `The meter starts at ${seed} and gains ${share} of each coin`,
};

/** @type {typeof en} */
const ko = {
  swap: (fee) => (fee ? `카드 1장 교체(앤티의 ${fee}배)` : "카드 1장 무료 교체"),
  bonus: (limits) => `5+1 보너스 ${limits}`,
  currency: (name) => `통화: ${name}`,
  pays: (lines) => `콜 배당: ${lines}`,
  cap: (most) => `콜 배당 상한 ${most}`,
  limits: (limits) => `앤티 ${limits}`,
  step: (step) => `앤티는 ${step} 단위`,
  chips: (chips) => `시작 칩 ${chips}`,
  prizes: (lines) => `잭팟 상금: ${lines}`,
  none: "없음",
  afterFold: "폴드해도 잭팟 상금 지급",
  shared: "족보가 같으면 고정 상금을 나눔",
  coin: (coin) => `잭팟 코인 ${coin}`,
  meter: (seed, share) => `전광판은 ${seed}에서 시작해 코인의 ${share}씩 적립`,
};

const say = choose({ en, ko });

/** @param {string} code */
export const currencyName = (code) =>
  new Intl.DisplayNames(language, { type: "currency" }).of(code) ?? code;

/**
 * @param {PostedRules} rules
 * @param {string[]} names of those that differ, like "swap" and "pays.flush"
 */
export function differences(rules, names) {
  const any = (/** @type {string[]} */ ...some) => some.some((name) => names.includes(name));
  /** @type {(table: string, line: (hand: Category) => string) => string} */
  const lines = (table, line) =>
    names
      .filter((name) => name.startsWith(`${table}.`))
      .map((name) => /** @type {Category} */ (name.slice(table.length + 1)))
      .map((hand) => `${t.categories[hand]} ${line(hand)}`)
      .join(", ");
  const pays = lines("pays", (hand) => t.toOne(rules.pays[hand] ?? 0));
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
    rules.bonus && say.bonus(range(rules.bonus.min_bet, rules.bonus.max_bet)),
    any("currency") && say.currency(currencyName(rules.currency)),
    pays && say.pays(pays),
    rules.max_payout !== null && say.cap(money(rules.max_payout)),
    any("currency", "min_ante", "max_ante") && say.limits(range(rules.min_ante, rules.max_ante)),
    any("ante_step") && say.step(money(rules.ante_step)),
    any("starting_chips") && say.chips(money(rules.starting_chips)),
    ...(hasJackpot(rules) ? jackpot : []),
  ]
    .filter((each) => typeof each === "string" && each !== "")
    .map(String);
}
