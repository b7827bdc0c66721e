/** The hands in order, with their pays and any prizes beside them. */

import t from "#words/common";
import words from "#words/rules";
import { hand } from "../../../felt/card";
import { type Money, moneyIn } from "../../../platform/money";
import type { Guide } from "../../../platform/protocol";
import { CATEGORIES, hasJackpot } from "../../../platform/rules";
import { h } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";
import { houseMark } from "./house";

/** The cards that make each hand, and then those that only come along. */
const PICTURES = {
  royal_flush: "As Ks Qs Js Ts",
  straight_flush: "9h 8h 7h 6h 5h",
  four_of_a_kind: "Qs Qh Qc Qd + 4s",
  full_house: "Ks Kh Kc 7d 7s",
  flush: "Ad Jd 8d 5d 2d",
  straight: "Tc 9d 8s 7h 6c",
  three_of_a_kind: "8s 8h 8c + Kd 3s",
  two_pair: "Jh Jc 4d 4s + 9c",
  pair: "Ts Th + Ac 6d 2s",
  high_card: "Ah + Js 8d 5c 3h",
};

function picture(cards: string) {
  const codes = cards.split(" ");
  const node = hand(codes.filter((code) => code !== "+"));
  if (codes.includes("+")) node.children[codes.indexOf("+")]?.classList.add("kicker");
  return node;
}

/** @param prize an amount, or a share like "10%" */
function posted(prize: number | string | undefined, money: Money) {
  if (typeof prize === "string") return [prize, h("small", words.ofTheMeter)];
  return [prize ? money(prize) : h("span.muted", "–")];
}

export function ranking({ rules, standard }: Guide) {
  const rows = CATEGORIES.map((category) => [
    h(
      "div.rank",
      { "data-category": category },
      picture(PICTURES[category]),
      h("div", h("strong", t.categories[category]), h("small", words.hands[category])),
    ),
    [
      t.toOne(rules.pays[category] ?? 0),
      rules.pays[category] !== standard.pays[category] && houseMark(),
    ],
    [
      ...posted(rules.prizes[category], moneyIn(rules.currency)),
      rules.prizes[category] !== standard.prizes[category] && houseMark(),
    ],
  ]);
  const shown = <T>(row: T[]): T[] => (hasJackpot(rules) ? row : row.slice(0, -1));
  return [
    h("p.lede", words.ranking),
    h(
      "div.hands-and-notes",
      h("div.panel", dataTable("ranking", shown(words.columns), rows.map(shown))),
      h(
        "div.stack.notes",
        h("div", h("h3", words.paying.title), h("p", words.paying.says)),
        h("div", h("h3", words.ties.title), h("p", words.ties.says)),
        h("div", h("h3", words.wheel.title), picture("5d 4c 3h 2s Ad"), h("p", words.wheel.says)),
      ),
    ),
  ];
}
