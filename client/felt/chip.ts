/** Casino chips in their customary colours. */

import t from "#words/common";
import { currentCurrency, money, unit } from "../platform/format";
import { language } from "../platform/language";
import { h, set, svg } from "../ui/dom";

/** In smallest chips, largest first. Each has its colour in tokens.css. */
export const FACES = [1000, 500, 100, 50, 25, 10, 5, 1];
const TALLEST = 6;
/** East Asian letters. */
const WIDE = /[\u2e80-\uffff]/g;

/** $1, ¥100 or ₩1,000. */
export const smallestChip = () => (currentCurrency() === "KRW" ? 1000 : 100);

/** "500K", or "50만" in won, wherever that loses no digit. */
function mark(amount: number) {
  const worth = amount / unit();
  const round = worth >= 1000 && Number(worth.toPrecision(3)) === worth;
  const short = { notation: "compact", maximumSignificantDigits: 3 } as const;
  return worth.toLocaleString(unit() === 1 ? language : t.chipLocale, {
    useGrouping: false,
    ...(round ? short : { minimumFractionDigits: worth % 1 && 2 }),
  });
}

/** For a button that is a chip. Someone who steers by voice says what they see on it. */
export const chipName = (amount: number) =>
  money(amount).includes(mark(amount)) ? money(amount) : `${money(amount)}, ${mark(amount)}`;

/**
 * @param worth decides the colour
 * @param marked the amount on its face
 */
export function chip(worth: number, marked: number = worth) {
  const colour = `var(--chip-${FACES.find((face) => face * smallestChip() <= worth) ?? 1})`;
  const label = mark(marked);
  const width = label.length + 0.7 * (label.match(WIDE)?.length ?? 0);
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

/** An amount as a stack, largest chips at the bottom, marked with the total. */
export function chips(amount: number) {
  const stack: SVGElement[] = [];
  let left = Math.max(amount, smallestChip());
  for (const worth of FACES.map((face) => face * smallestChip())) {
    for (; left >= worth && stack.length < TALLEST; left -= worth) {
      stack.push(set(chip(worth, amount), { "--height": stack.length }));
    }
  }
  return h("span", { class: "chips" }, stack);
}
