/** The chapters that only some tables have: the swap, and the 5+1 bonus. */

import t from "#words/common";
import words from "#words/rules";
import { hand, single } from "../../../felt/card";
import { type Money, moneyIn } from "../../../platform/money";
import type { Guide, PostedBonus } from "../../../platform/protocol";
import { CATEGORIES, hasJackpot } from "../../../platform/rules";
import { h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { dataTable } from "../../../ui/tables";
import { smallPrint } from "./house";

const held = (cards: string) => hand(cards.split(" "));

export function swap(guide: Guide) {
  const money = moneyIn(guide.rules.currency);
  const { rules, ante, fee } = guide;
  const say = words.swap;
  const sideBets = [hasJackpot(rules) && t.jackpot, rules.bonus && t.bonus].filter(Boolean);
  return [
    h("p.lede", say.lede(fee ? money(fee) : "", money(ante))),
    h(
      "figure.extra.felt",
      single(held("Kh Jh 8h 4h 2c"), "2c"),
      icon("forward"),
      single(held("Kh Jh 8h 4h 9h"), "9h"),
    ),
    smallPrint(guide, [
      [say.draw],
      [say.secret],
      ...(sideBets.length ? ([[say.sideBets(sideBets.join(", "))]] as [typeof say.draw][]) : []),
    ]),
  ];
}

export function bonus({ min_bet, max_bet, pays }: PostedBonus, money: Money) {
  const say = words.bonus;
  const rows = CATEGORIES.filter((each) => pays[each]).map((each) => [
    t.categories[each],
    t.toOne(pays[each] ?? 0),
  ]);
  return [
    h("p.lede", say.lede(money.range(min_bet, max_bet))),
    h(
      "div.pairs",
      h(
        "figure.extra.felt",
        held("9s 8d 7c 6h 2d"),
        icon("plus"),
        single(held("Th"), "Th"),
        h("figcaption", say.example),
      ),
      h("div.panel", dataTable("bonus-pays", say.columns, rows)),
    ),
  ];
}
