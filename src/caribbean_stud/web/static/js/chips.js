/** Casino chips in their customary colours. */

import { h, set, svg } from "./dom.js";

/** In cents, largest first. Each has its colour in tokens.css. */
const DENOMINATIONS = [100_000, 50_000, 10_000, 5000, 2500, 1000, 500, 100];
const TALLEST = 6;

/**
 * @param {number} cents decides the colour
 * @param {number} marked the amount on its face
 */
export function chip(cents, marked = cents) {
  const denomination = DENOMINATIONS.find((each) => each <= cents) ?? 100;
  const colour = `var(--chip-${denomination / 100})`;
  const dollars = marked / 100;
  const label = dollars >= 1000 && dollars % 1000 === 0 ? `${dollars / 1000}K` : String(dollars);
  return svg(
    "svg",
    { class: "chip", viewBox: "-50 -50 100 100", "aria-hidden": "true", "--clay": colour },
    svg("circle", { class: "clay", r: 50 }),
    svg("circle", { class: "edge-spots", r: 43, pathLength: 60 }),
    svg("circle", { class: "sheen", r: 49 }),
    svg("circle", { class: "inlay", r: 30 }),
    svg(
      "text",
      { dy: "0.36em", "text-anchor": "middle", "font-size": Math.min(36, 88 / label.length) },
      label,
    ),
  );
}

/**
 * An amount as a stack, largest chips at the bottom, marked with the total.
 * @param {number} amount in cents
 */
export function chips(amount) {
  /** @type {SVGElement[]} */
  const stack = [];
  let left = amount;
  for (const cents of DENOMINATIONS) {
    for (; left >= cents && stack.length < TALLEST; left -= cents) {
      stack.push(set(chip(cents, amount), { "--height": stack.length }));
    }
  }
  return h("span", { class: "chips" }, stack);
}
