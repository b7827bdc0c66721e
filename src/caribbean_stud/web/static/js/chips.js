/** Casino chips in their customary colours. */

import { h, set, svg } from "./dom.js";

/** Largest first. */
const DENOMINATIONS = [
  { cents: 100_000, colour: "#a87414" },
  { cents: 50_000, colour: "#6a3d9e" },
  { cents: 10_000, colour: "#20252b" },
  { cents: 5000, colour: "#c25a14" },
  { cents: 2500, colour: "#1c8049" },
  { cents: 1000, colour: "#2360b0" },
  { cents: 500, colour: "#c22a31" },
  { cents: 100, colour: "#7d8791" },
];
const TALLEST = 6;

/**
 * @param {number} cents decides the colour
 * @param {number} marked the amount on its face
 */
export function chip(cents, marked = cents) {
  const colour = DENOMINATIONS.find((each) => each.cents <= cents)?.colour ?? "#7d8791";
  const dollars = marked / 100;
  const label = dollars >= 1000 && dollars % 1000 === 0 ? `${dollars / 1000}K` : String(dollars);
  const ring = { fill: "none", stroke: "#fffdf7", pathLength: 60 };
  return svg(
    "svg",
    { class: "chip", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("circle", { r: 50, fill: colour }),
    svg("circle", { ...ring, r: 43, "stroke-width": 12, "stroke-dasharray": "3.5 6.5" }),
    svg("circle", { r: 49, fill: "none", stroke: "#fff", opacity: 0.25, "stroke-width": 2 }),
    svg("circle", { r: 30, fill: "#fffdf7" }),
    svg(
      "text",
      {
        dy: "0.36em",
        fill: "#171c1f",
        "text-anchor": "middle",
        "font-size": Math.min(36, 88 / label.length),
      },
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
  for (const { cents } of DENOMINATIONS) {
    for (; left >= cents && stack.length < TALLEST; left -= cents) {
      stack.push(set(chip(cents, amount), { "--height": stack.length }));
    }
  }
  return h("span", { class: "chips" }, stack);
}
