/** Playing cards, drawn on a 100 × 140 grid with an index that reads when they overlap. */

import t from "#words/common";
import { h, svg } from "../ui/dom";

/** Each fills a 100 × 100 box. */
const SUITS = {
  s: "M50 2C38 22 6 38 6 61c0 21 27 27 40 9-1 13-5 21-13 28h34c-8-7-12-15-13-28 13 18 40 12 40-9C94 38 62 22 50 2z",
  h: "M50 96C38 74 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-34 44-46 66z",
  d: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  c: "M37 42a22 22 0 1 1 26 0 22 22 0 1 1-9 28c1 13 5 21 13 28H33c8-7 12-15 13-28a22 22 0 1 1-9-28z",
};

/** Pen strokes in a 22 × 30 box, so that an index looks the same whatever fonts a phone has. */
const RANKS: Record<string, string> = {
  2: "M2 7C3-2 20-2 20 8c0 8-14 12-18 22h19",
  3: "M3 0h16L9 12c16-1 15 18 2 18-5 0-8-2-9-5",
  4: "M17 30V0L0 21h23",
  5: "M19 0H5L3 13c8-4 18-1 18 8 0 10-15 12-19 4",
  6: "M17 0C7 1 2 9 2 20a9.5 10 0 0 0 19 0 9.5 9 0 0 0-19 0",
  7: "M1 0h20C14 9 10 19 9 30",
  8: "M11 14a8 7 0 0 1 0-14 8 7 0 0 1 0 14 9.5 8 0 0 0 0 16 9.5 8 0 0 0 0-16",
  9: "M5 30c10-1 15-9 15-20a9.5 10 0 0 0-19 0 9.5 9 0 0 0 19 0",
  T: "M-4 3l4-3v30M10 8a7.5 8 0 0 1 15 0v14a7.5 8 0 0 1-15 0z",
  J: "M10 0h8v21c0 12-16 12-16 1",
  Q: "M0 12a11 12 0 0 1 22 0v6a11 12 0 0 1-22 0zM13 21l11 11",
  K: "M2 0v30M20 0L2 19M9 12l12 18",
  A: "M0 30L11 0l11 30M4 21h14",
};

/** What a court card wears above its suit: a crown, a tiara, a fleur-de-lis. */
const HEADWEAR: Record<string, string> = {
  K: "M47 74l-4-27 13 12 8-17h-2v-4h-4v-4h4v-4h6v4h4v4h-4v4h-2l8 17 13-12-4 27zM47 77h36v5H47z",
  Q: "M49 75L42 55l13 9 1-16 9 13 9-13 1 16 13-9-7 20zM49 78h32v4H49zM65 43l4 6-4 6-4-6z",
  J: "M65 39c11 12 7 22 3 36h-6c-4-14-8-24 3-36zM59 75c-2-9-8-11-10-4-13-9 8-25 11 4zM71 75c2-9 8-11 10-4 13-9-8-25-11 4zM54 77h22v5H54z",
};

/** Asks for a suit as a letter, and not as an emoji. */
const TEXT = "\ufe0e";

type Suit = keyof typeof SUITS;

const split = (code: string) => ({ rank: code.charAt(0), suit: code.charAt(1) as Suit });

/** @param code as the server writes it: "As", "Td" */
export function cardName(code: string) {
  const { rank, suit } = split(code);
  return t.card(t.ranks[rank] ?? rank, t.suits[suit]);
}

/** @param code null for a card lying face down */
export function card(code: string | null) {
  if (!code) return h("span.card.back", { role: "img", "aria-label": t.faceDown });
  const { rank, suit } = split(code);
  const pip = (x: number, y: number, size: number) =>
    svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${size / 100})` });
  const headwear = HEADWEAR[rank];
  return h(
    "span",
    {
      class: "hd".includes(suit) ? "card red" : "card",
      role: "img",
      "aria-label": cardName(code),
      "data-card": code,
    },
    svg(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": "true" },
      svg("path.stroke", { d: RANKS[rank], "stroke-width": 6, transform: "translate(11 11)" }),
      pip(8, 50, 28),
      headwear ? [svg("path.gilt", { d: headwear }), pip(42, 85, 46)] : pip(38, 76, 54),
    ),
  );
}

export const hand = (codes: (string | null)[]) => h("span.hand", codes.map(card));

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
