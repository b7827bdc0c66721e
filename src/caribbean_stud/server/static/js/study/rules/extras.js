/** The chapters that only some tables have: the swap, and the 5+1 bonus. */

import { hand, single } from "../../cards.js";
import { h } from "../../dom.js";
import { money, range } from "../../format.js";
import { icon } from "../../icons.js";
import { hasJackpot } from "../../rules.js";
import { t } from "../../words.js";
import { CATEGORIES, table } from "../frame.js";
import { smallPrint } from "./house.js";
import { words } from "./words.js";

/** @import { Guide, PostedBonus } from "../../protocol.js" */

/** @param {string} cards */
const held = (cards) => hand(cards.split(" "));

/** @param {Guide} guide */
export function swap(guide) {
  const { rules, ante, fee } = guide;
  const say = words.swap;
  const sideBets = [hasJackpot(rules) && t.jackpot, rules.bonus && t.bonus].filter(Boolean);
  return [
    h("p", { class: "lede" }, say.lede(fee ? money(fee) : "", money(ante))),
    h(
      "figure",
      { class: "extra felt" },
      single(held("Kh Jh 8h 4h 2c"), "2c"),
      icon("forward"),
      single(held("Kh Jh 8h 4h 9h"), "9h"),
    ),
    smallPrint(guide, [
      [say.draw],
      [say.secret],
      ...(sideBets.length
        ? /** @type {[typeof say.draw][]} */ ([[say.sideBets(sideBets.join(", "))]])
        : []),
    ]),
  ];
}

/** @param {PostedBonus} posted */
export function bonus({ min_bet, max_bet, pays }) {
  const say = words.bonus;
  const rows = CATEGORIES.filter((each) => pays[each]).map((each) => [
    t.categories[each],
    t.toOne(pays[each] ?? 0),
  ]);
  return [
    h("p", { class: "lede" }, say.lede(range(min_bet, max_bet))),
    h(
      "div",
      { class: "pairs" },
      h(
        "figure",
        { class: "extra felt" },
        held("9s 8d 7c 6h 2d"),
        icon("plus"),
        single(held("Th"), "Th"),
        h("figcaption", {}, say.example),
      ),
      h("div", { class: "panel" }, table("bonus-pays", say.columns, rows)),
    ),
  ];
}
