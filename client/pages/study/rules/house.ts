/** The small print: how the jackpot is funded and shared, and the other rules in force. */

import words from "#words/rules";
import { jackpotSign } from "../../../felt/sign";
import { type Money, moneyIn } from "../../../platform/money";
import type { Guide, PostedRules } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { posted } from "../../../study/current";
import { h } from "../../../ui/dom";
import { term } from "../../../ui/tables";

type Setting = keyof PostedRules;

/** Marks what this house does differently from the standard game. */
export const houseMark = () => h("span.tag", words.houseRule);

/** @param entries with the settings behind each */
export const smallPrint = (
  { rules, standard }: Guide,
  entries: [{ title: string; says: string }, ...Setting[]][],
) =>
  h(
    "dl.small-print",
    entries.map(([{ title, says }, ...settings]) =>
      term([title, settings.some((name) => rules[name] !== standard[name]) && houseMark()], says),
    ),
  );

/** A sign that keeps up with the meter, and says so when it cannot. */
function liveSign(meter: number, money: Money) {
  const sign = jackpotSign();
  sign.update(meter, money);
  posted.subscribe((house) => {
    if (house) sign.update(house.meter, moneyIn(house.rules.currency));
    sign.mark(house !== null);
  });
  return sign.node;
}

export function jackpot(guide: Guide) {
  const money = moneyIn(guide.rules.currency);
  const { rules } = guide;
  const [stake, seed, say] = [money(rules.stake), money(rules.seed), words.jackpot];
  return [
    h("div.beside-sign", h("p.lede", say.lede(stake)), liveSign(guide.meter, money)),
    smallPrint(guide, [
      [say.coin(stake), "stake"],
      [say.losing],
      [say.folding(rules.pays_after_fold), "pays_after_fold"],
      [
        say.funding(seed, rules.contribution, say.sharedBy[guide.chips_shared_by]),
        "seed",
        "contribution",
      ],
      [say.together],
      [say.shares],
      [say.fixed(rules.share_fixed_prizes), "share_fixed_prizes"],
      [say.after(seed), "seed"],
    ]),
  ];
}

export function houseRules(guide: Guide) {
  const money = moneyIn(guide.rules.currency);
  const { rules, ante, call, fee } = guide;
  const say = words.house;
  const coin = hasJackpot(rules);
  return smallPrint(guide, [
    [
      say.limits(money(rules.min_ante), money(rules.max_ante), money(rules.ante_step)),
      "min_ante",
      "max_ante",
      "ante_step",
    ],
    [say.chips(money(rules.starting_chips), guide.chips_shared_by), "starting_chips"],
    [say.cap(rules.max_payout === null ? null : money(rules.max_payout), coin), "max_payout"],
    [say.funds(money(ante), money(ante + call + fee), fee > 0, coin || rules.bonus !== null)],
    [say.clock],
    [say.secrecy],
    [say.deck],
  ]);
}
