/** Choosing six cards by touch: five for the hand, and then the up card. */

import words from "#words/hand";
import { card, cardName, shortName } from "../../../felt/card";
import { button } from "../../../ui/controls";
import { fill, h, set } from "../../../ui/dom";

export const [RANKS, SUITS] = [[..."AKQJT98765432"], [..."shdc"]];

/** The place of a card that is typed in a way that only the server reads, like a rank alone. */
const TYPED = "?";
const PLAIN_CARD = /(10|[2-9TJQKA])([SHDC])/g;

/** So many places for what a field holds. */
function placesOf(text: string, count: number) {
  const typed = text.toUpperCase().replace(/[\s,]/g, "");
  const cards = [...typed.matchAll(PLAIN_CARD)].map(
    ([, rank = "", suit = ""]) => rank.replace("10", "T") + suit.toLowerCase(),
  );
  const plain = !typed.replace(PLAIN_CARD, "") && cards.length <= count;
  return Array.from({ length: count }, (_, at) => (plain ? (cards[at] ?? "") : TYPED));
}

/** @param onChange is given only the fields that a tap has changed, so the other stays as typed */
export function picker(onChange: (fields: { cards?: string; up?: string }, full: boolean) => void) {
  /** The up card is last, and an empty place is "". */
  let places: string[] = [];

  const [own, dealers] = [h("div.hand"), h("div.hand")];
  const clear = button("quiet", words.clear, () => choose([], { cards: "", up: "" }), {
    type: "button",
  });
  const keys = SUITS.map((suit) =>
    RANKS.map((rank) => {
      const value = rank + suit;
      const onclick = () =>
        places.includes(value) ? put("", places.indexOf(value)) : put(value, places.indexOf(""));
      const about = { type: "button", value, "data-meaning": value, "data-suit": suit, onclick };
      const face = h("span", { "aria-hidden": "true", "data-face": shortName(value) });
      return h("button", { ...about, "aria-label": cardName(value) }, face);
    }),
  );
  const deck = h(
    "div.deck",
    { role: "group", "aria-label": words.deck },
    keys.map((suit) => h("div", suit)),
  );
  const felt = h(
    "div.chosen.baize.felt",
    h("div", h("span.eyebrow", words.cards), own),
    h("div", h("span.eyebrow", words.up), dealers),
  );

  function put(code: string, place: number) {
    const chosen = places.with(place, code);
    const cards = chosen.slice(0, 5).filter(Boolean).join(" ");
    choose(chosen, place < 5 ? { cards } : { up: code });
  }

  function choose(chosen: string[], fields: Parameters<typeof onChange>[0]) {
    const focused = felt.contains(document.activeElement) || deck.contains(document.activeElement);
    show(chosen);
    // What had the keyboard's place may have gone.
    if (focused && (deck.hidden || !deck.contains(document.activeElement)))
      clear.focus({ preventScroll: true });
    onChange(fields, places.every(Boolean));
  }

  function show(chosen: string[]) {
    if (String(chosen) === String(places) && own.firstChild) return;
    places = Array.from({ length: 6 }, (_, at) => chosen[at] ?? "");
    const next = places.indexOf("");
    const laid = places.map((code, at) =>
      code === TYPED
        ? card(null)
        : code
          ? h(
              "button",
              {
                type: "button",
                "aria-label": words.takeBack(cardName(code)),
                onclick: () => put("", at),
              },
              card(code),
            )
          : h("span", { class: at === next ? "place next" : "place" }),
    );
    fill(own, laid.slice(0, 5));
    fill(dealers, laid.slice(5));
    for (const key of keys.flat()) set(key, { "aria-pressed": String(places.includes(key.value)) });
    deck.hidden = next < 0;
  }

  show([]);
  const showTyped = (cards: string, up: string) =>
    show([...placesOf(cards, 5), ...placesOf(up, 1)]);
  return { felt, deck, clear, show, showTyped };
}
