/** A round in pictures: its steps, the dealer's qualifying hand, and the ways it can end. */

import { hand } from "../../cards.js";
import { chips } from "../../chips.js";
import { h } from "../../dom.js";
import { money, signed, tone } from "../../format.js";
import { icon } from "../../icons.js";
import { hasJackpot } from "../../rules.js";
import { t } from "../../words.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").Guide} Guide */
/** @typedef {import("../../protocol.js").Example} Example */

/**
 * @param {string} label
 * @param {Node} piece
 */
const labelled = (label, piece) => h("div", { class: "labelled" }, piece, h("span", {}, label));

/** @param {number} amount none leaves the spot empty */
const spot = (amount) => h("span", { class: "place" }, amount > 0 && chips(amount));

/** @param {Guide} guide */
export function steps({ rules, ante, call, examples }) {
  const { cards, dealer_cards: dealer } = /** @type {Example} */ (examples[0]);
  const faceUpLast = dealer.map((card, place) => (place === dealer.length - 1 ? card : null));
  /** @param {(string | null)[]} shown */
  const bothHands = (shown) =>
    h(
      "div",
      { class: "both" },
      labelled(words.dealer, hand(shown)),
      labelled(words.you, hand(cards)),
    );
  const slot = h("span", { class: "drop-slot" }, h("span", { class: "coin" }, money(rules.stake)));

  /** @type {(text: {title: string, says: string}, ...pieces: import("../../dom.js").Child[]) => Node} */
  const step = ({ title, says }, ...pieces) =>
    h(
      "li",
      { class: "tile" },
      h("div", { class: "picture felt" }, pieces),
      h("div", { class: "words" }, h("h3", {}, title), h("p", {}, says)),
    );

  const coin = hasJackpot(rules);
  const limits = /** @type {const} */ ([money(rules.min_ante), money(rules.max_ante)]);
  return h(
    "ol",
    { class: "steps" },
    step(
      words.steps.ante(...limits, coin ? money(rules.stake) : ""),
      labelled(words.spots.ante, spot(ante)),
      coin && labelled(words.spots.slot, slot),
      rules.bonus && labelled("5+1", spot(rules.bonus.min_bet)),
    ),
    step(words.steps.deal(rules.swap !== null), bothHands(faceUpLast)),
    step(
      words.steps.decide(money(ante), money(call)),
      labelled(words.spots.ante, spot(ante)),
      labelled(words.spots.bet, spot(call)),
    ),
    step(words.steps.open, bothHands(dealer)),
  );
}

export function qualifying() {
  /** @type {(cards: string, plays: boolean) => Node} */
  const boundary = (cards, plays) => {
    const { title, says } = plays ? words.weakestQualifier : words.strongestFailure;
    return h(
      "figure",
      { class: "boundary felt" },
      hand(cards.split(" ")),
      h(
        "figcaption",
        {},
        h("strong", {}, icon(plays ? "check" : "close"), title),
        h("span", { class: "small" }, says),
      ),
    );
  };
  return [
    h("p", { class: "lede" }, words.qualifying),
    h(
      "div",
      { class: "pairs" },
      boundary("Ac Kd 4h 3c 2s", true),
      boundary("As Qh Jd Tc 9s", false),
    ),
  ];
}

/** @param {Guide} guide */
export function endings({ rules, ante, call, examples }) {
  /** @type {(label: string, amount: number) => Node} */
  const line = (label, amount) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", { class: tone(amount) }, amount ? signed(amount) : words.returned),
    );

  /** @param {Example} example */
  const capped = ({ category, call_net }) =>
    words.capped(money(call * (rules.pays[category] ?? 0)), money(call_net));

  /** @param {Example} example */
  function ending(example) {
    const { title, says } =
      words.endings[/** @type {keyof typeof words.endings} */ (example.outcome)];
    return h(
      "li",
      { class: "tile", "data-outcome": example.outcome },
      h(
        "div",
        { class: "picture felt" },
        h(
          "div",
          { class: "both" },
          labelled(
            `${words.dealer} · ${t.categories[example.dealer_category]}`,
            hand(example.dealer_cards),
          ),
          labelled(`${words.you} · ${t.categories[example.category]}`, hand(example.cards)),
        ),
      ),
      h(
        "div",
        { class: "words" },
        h("h3", {}, title),
        h("p", {}, says, example.capped && h("strong", {}, " ", capped(example))),
        h(
          "dl",
          { class: "receipt" },
          line(words.spots.ante, example.ante_net),
          line(words.call, example.call_net),
          h(
            "div",
            {},
            h("dt", {}, words.total),
            h("dd", { class: tone(example.net) }, signed(example.net)),
          ),
        ),
      ),
    );
  }

  return [
    h("p", { class: "lede" }, words.examples(money(ante), money(call))),
    h("ul", { class: "endings" }, examples.map(ending)),
  ];
}
