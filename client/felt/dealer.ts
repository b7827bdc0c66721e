/** The dealer's place: the tray of chips, the shoe, the five cards and what they come to. */

import words from "#words/table";
import { h, set, write } from "../ui/dom";
import { card } from "./card";
import { dealerVerdict } from "./narration";
import { cardRow } from "./pile";
import type { Scene } from "./scene";

/** A dealer keeps the dearest chips in the middle, furthest from the players' hands. */
const TUBES = [1, 5, 10, 25, 100, 500, 1000, 50, 25, 5];

export function dealerView() {
  const cards = cardRow();
  const verdict = h("span.tag");
  const hand = h("div.dealer", { role: "group", "aria-label": words.dealer }, cards.node, verdict);
  const tray = h(
    "div.tray",
    TUBES.map((face) => h("span", { "--clay": `var(--chip-${face})` })),
  );
  const shoe = h("div.shoe", { "aria-hidden": "true" }, card(null));

  function update({ dealer, opened }: Scene) {
    cards.update(dealer);
    set(hand, { "data-qualifies": opened && String(opened.dealer.qualifies) });
    write(verdict, opened ? dealerVerdict(opened.dealer) : words.dealer);
  }

  return { nodes: [tray, shoe, hand], update };
}
