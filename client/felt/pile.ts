/**
 * Cards and chips on the felt. A node is replaced only when it changes, which animates it.
 * One that travels says from or to where in `data-trip`, and `aim` measures the way.
 */

import type { Money } from "../platform/money";
import { fill, h, set } from "../ui/dom";
import { card } from "./card";
import { chips } from "./chip";

export function cardRow() {
  const node = h("div.hand");
  let shown: (string | null)[] = [];

  /** @param how whether the dealer is collecting them, and whether each lies on the last */
  function update(cards: (string | null)[], { swept = false, close = false } = {}) {
    if (cards.length < shown.length) fill(node);
    cards.forEach((code, order) => {
      const old = node.children[order];
      if (old && shown[order] === code) return;
      const drawn = set(card(code, close && order < 4), { "--order": order });
      if (old) old.replaceWith(set(drawn, { "data-turned": true }));
      else node.append(set(drawn, { "data-trip": "from shoe" }));
    });
    set(node, { "data-trip": swept && "to shoe" });
    shown = cards;
  }

  return { node, update };
}

export function chipPile(kind: "stake" | "winnings") {
  const node = h("span", { class: kind });
  let shown = 0;

  /** @param swept whether the dealer has taken it */
  function update(amount: number, money: Money, swept = false) {
    if (amount !== shown) {
      const trip = kind === "winnings" && "from tray";
      fill(node, amount > 0 && h("span", { "data-trip": trip }, chips(amount, money)));
    }
    set(node, { "data-trip": swept && amount > 0 && "to tray" });
    shown = amount;
  }

  return { node, update };
}

const aimed = new WeakSet<Element>();

/** Tells whatever has just set out how far away the dealer's shoe or tray is. */
export function aim(stage: Element) {
  const middle = (node: Element | null) => {
    const { x = 0, y = 0, width = 0, height = 0 } = node?.getBoundingClientRect() ?? {};
    return [x + width / 2, y + height / 2] as const;
  };
  for (const pile of stage.querySelectorAll(":is(.hand, .stake):not([data-trip])")) {
    aimed.delete(pile);
  }
  // All are measured before any is changed, so that the page is laid out once.
  const trips = [...stage.querySelectorAll<HTMLElement>("[data-trip]")]
    .filter((node) => !aimed.has(node))
    .map((node) => {
      const place = stage.querySelector(`.${node.dataset.trip?.split(" ")[1]}`);
      return { node, here: middle(node), there: middle(place) };
    });
  for (const { node, here, there } of trips) {
    aimed.add(set(node, { "--way": `${there[0] - here[0]}px ${there[1] - here[1]}px` }));
  }
}
