/** Casino chips in their customary colours. */

import { h, set, svg } from "./dom.js";
import { currentCurrency, money, unit } from "./format.js";
import { language } from "./language.js";

/** In smallest chips, largest first. Each has its colour in tokens.css. */
export const FACES = [1000, 500, 100, 50, 25, 10, 5, 1];
const TALLEST = 6;

/** $1, ¥100 or ₩1,000. */
export const smallestChip = () => (currentCurrency() === "KRW" ? 1000 : 100);

/**
 * "500K", or "50만" in won, wherever that loses no digit.
 * @param {number} amount
 */
function mark(amount) {
  const worth = amount / unit();
  const round = worth >= 1000 && Number(worth.toPrecision(3)) === worth;
  const short = /** @type {const} */ ({ notation: "compact", maximumSignificantDigits: 3 });
  return worth.toLocaleString(unit() === 1 ? language : "en", {
    useGrouping: false,
    ...(round ? short : { minimumFractionDigits: worth % 1 && 2 }),
  });
}

/**
 * For a button that is a chip. Someone who steers by voice says what they see on it.
 * @param {number} amount
 */
export const chipName = (amount) =>
  money(amount).includes(mark(amount)) ? money(amount) : `${money(amount)}, ${mark(amount)}`;

/**
 * @param {number} worth decides the colour
 * @param {number} marked the amount on its face
 */
export function chip(worth, marked = worth) {
  const colour = `var(--chip-${FACES.find((face) => face * smallestChip() <= worth) ?? 1})`;
  const label = mark(marked);
  const width = label.length + 0.7 * (label.match(/[가-힣]/g)?.length ?? 0);
  return svg(
    "svg",
    { class: "chip", viewBox: "-50 -50 100 100", "aria-hidden": "true", "--clay": colour },
    svg("circle", { class: "clay", r: 50 }),
    svg("circle", { class: "edge-spots", r: 43, pathLength: 60 }),
    svg("circle", { class: "sheen", r: 49 }),
    svg("circle", { class: "inlay", r: 30 }),
    svg(
      "text",
      { dy: "0.36em", "text-anchor": "middle", "font-size": Math.min(36, 88 / width) },
      label,
    ),
  );
}

/**
 * An amount as a stack, largest chips at the bottom, marked with the total.
 * @param {number} amount
 */
export function chips(amount) {
  /** @type {SVGElement[]} */
  const stack = [];
  let left = Math.max(amount, smallestChip());
  for (const worth of FACES.map((face) => face * smallestChip())) {
    for (; left >= worth && stack.length < TALLEST; left -= worth) {
      stack.push(set(chip(worth, amount), { "--height": stack.length }));
    }
  }
  return h("span", { class: "chips" }, stack);
}
