/** Playing cards: their nodes, their names, and hands of them. */

import t from "#words/common";
import { h } from "../ui/dom";
import { face, type Suit } from "./faces";

/** Asks for a suit as a letter, and not as an emoji. */
const TEXT = "\ufe0e";

const split = (code: string) => ({ rank: code.charAt(0), suit: code.charAt(1) as Suit });

/** @param code as the server writes it: "As", "Td" */
export function cardName(code: string) {
  const { rank, suit } = split(code);
  return t.card(t.ranks[rank] ?? rank, t.suits[suit]);
}

/**
 * @param code null for a card lying face down
 * @param covered whether only its index will show, which spares drawing the rest
 */
export function card(code: string | null, covered = false) {
  if (!code) return h("span.card.back", { role: "img", "aria-label": t.faceDown });
  const { rank, suit } = split(code);
  return h(
    "span",
    {
      class: "hd".includes(suit) ? "card red" : "card",
      role: "img",
      "aria-label": cardName(code),
      "data-card": code,
    },
    face(rank, suit, covered),
  );
}

export const hand = (codes: (string | null)[]) =>
  h(
    "span.hand",
    codes.map((code) => card(code)),
  );

/** Makes each card of a hand a button, or with no `offer` a picture again. */
export function offerCards(
  held: Element,
  offer: { label: (name: string) => string; onPick: (code: string) => unknown } | null,
) {
  held.classList.toggle("offered", offer !== null);
  held.querySelectorAll(".card").forEach((node, place) => {
    const [code, button] = [node.getAttribute("data-card"), node.querySelector("button")];
    node.setAttribute("role", offer ? "group" : "img");
    if (!offer || !code) button?.remove();
    else if (!button) {
      const named = { "aria-label": offer.label(cardName(code)), "aria-keyshortcuts": place + 1 };
      node.append(h("button", { ...named, onclick: () => offer.onPick(code) }));
    }
  });
}

/** @param code the one card to draw the eye to */
export function single<E extends Element>(held: E, code: string | null | undefined) {
  for (const node of held.querySelectorAll(".card")) {
    node.classList.toggle("singled", node.getAttribute("data-card") === code);
  }
  return held;
}

export const shortName = (code: string) =>
  rankName(code) + { s: "♠", h: "♥", d: "♦", c: "♣" }[split(code).suit] + TEXT;

/** Of a card, or of a rank alone. */
export const rankName = (code: string) => code.charAt(0).replace("T", "10");
