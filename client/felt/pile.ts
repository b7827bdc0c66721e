/** Cards and chips on the felt. A node is replaced only when it changes, which animates it. */

import type { Money } from "../platform/money";
import { fill, h, set } from "../ui/dom";
import { card } from "./card";
import { chips } from "./chip";

export function cardRow() {
  const node = h("div.hand");
  let shown: (string | null)[] = [];

  function update(cards: (string | null)[]) {
    if (!cards.length) fill(node);
    cards.forEach((code, order) => {
      const old = node.children[order];
      if (!old) node.append(set(card(code), { "data-enter": "deal", "--order": order }));
      else if (shown[order] !== code) {
        old.replaceWith(set(card(code), { "data-enter": "turn", "--order": order }));
      }
    });
    shown = cards;
  }

  return { node, update };
}

export function chipPile(kind: string) {
  const node = h("span", { class: kind });
  let shown = 0;

  function update(amount: number, money: Money) {
    if (amount !== shown) fill(node, amount > 0 && chips(amount, money));
    shown = amount;
  }

  return { node, update };
}
