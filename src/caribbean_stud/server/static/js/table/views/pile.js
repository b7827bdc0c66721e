/** Cards and chips on the felt. A node is replaced only when it changes, which animates it. */

import { card } from "../../cards.js";
import { chips } from "../../chips.js";
import { fill, h, set } from "../../dom.js";

export function cardRow() {
  const node = h("div", { class: "hand" });
  /** @type {(string | null)[]} */
  let shown = [];

  /** @param {(string | null)[]} cards */
  function update(cards) {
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

/** @param {string} kind */
export function chipPile(kind) {
  const node = h("span", { class: kind });
  let shown = 0;

  /** @param {number} amount */
  function update(amount) {
    if (amount !== shown) fill(node, amount > 0 && chips(amount));
    shown = amount;
  }

  return { node, update };
}
