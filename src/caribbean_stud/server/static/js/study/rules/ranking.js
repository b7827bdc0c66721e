/** The hands in order, with their pays and any prizes beside them. */

import { hand } from "../../cards.js";
import { h } from "../../dom.js";
import { money } from "../../format.js";
import { hasJackpot } from "../../rules.js";
import { t } from "../../words.js";
import { CATEGORIES, table } from "../frame.js";
import { houseMark } from "./house.js";
import { words } from "./words.js";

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

/** @param {string} cards */
function picture(cards) {
  const codes = cards.split(" ");
  const node = hand(codes.filter((code) => code !== "+"));
  if (codes.includes("+")) node.children[codes.indexOf("+")]?.classList.add("kicker");
  return node;
}

/** @param {number | string | undefined} prize an amount, or a share like "10%" */
function posted(prize) {
  if (typeof prize === "string") return [prize, h("small", {}, words.ofTheMeter)];
  return [prize ? money(prize) : h("span", { class: "muted" }, "–")];
}

/** @param {import("../../protocol.js").Guide} guide */
export function ranking({ rules, standard }) {
  const rows = CATEGORIES.map((category) => [
    h(
      "div",
      { class: "rank", "data-category": category },
      picture(PICTURES[category]),
      h("div", {}, h("strong", {}, t.categories[category]), h("small", {}, words.hands[category])),
    ),
    [
      t.toOne(rules.pays[category] ?? 0),
      rules.pays[category] !== standard.pays[category] && houseMark(),
    ],
    [
      ...posted(rules.prizes[category]),
      rules.prizes[category] !== standard.prizes[category] && houseMark(),
    ],
  ]);
  /** @type {<T>(row: T[]) => T[]} */
  const shown = (row) => (hasJackpot(rules) ? row : row.slice(0, -1));
  return [
    h("p", { class: "lede" }, words.ranking),
    h(
      "div",
      { class: "hands-and-notes" },
      h("div", { class: "panel" }, table("ranking", shown(words.columns), rows.map(shown))),
      h(
        "div",
        { class: "stack notes" },
        h("div", {}, h("h3", {}, words.paying.title), h("p", {}, words.paying.says)),
        h("div", {}, h("h3", {}, words.ties.title), h("p", {}, words.ties.says)),
        h(
          "div",
          {},
          h("h3", {}, words.wheel.title),
          picture("5d 4c 3h 2s Ad"),
          h("p", {}, words.wheel.says),
        ),
      ),
    ),
  ];
}
