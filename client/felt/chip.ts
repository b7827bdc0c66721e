/** Casino chips in their customary colours. */

import t from "#words/common";
import { SHORT } from "../platform/format";
import { language } from "../platform/language";
import type { Money } from "../platform/money";
import { h, set, svg } from "../ui/dom";

/** In smallest chips, largest first. Each has its colour in tokens.css. */
const FACES = [1000, 500, 100, 50, 25, 10, 5, 1];
const TALLEST = 6;
/** East Asian letters. */
const WIDE = /[\u2e80-\uffff]/g;

/** $1, ¥100 or ₩1,000. */
export const smallestChip = ({ currency }: Money) => (currency === "KRW" ? 1000 : 100);

/** "500K", or "50만" in won, wherever that loses no digit. */
function mark(amount: number, money: Money) {
  const worth = amount / money.unit;
  const round = worth >= 1000 && Number(worth.toPrecision(3)) === worth;

  return worth.toLocaleString(money.unit === 1 ? language : t.chipLocale, {
    useGrouping: false,
    ...(round ? SHORT : { minimumFractionDigits: worth % 1 && 2 }),
  });
}

export function chipButton(amount: number, money: Money, onclick: () => unknown) {
  // Someone who steers by voice says what they see on it.
  const [said, seen] = [money(amount), mark(amount, money)];
  const name = said.includes(seen) ? said : `${said}, ${seen}`;
  return h("button", { "aria-label": name, onclick }, chip(amount, money));
}

/**
 * @param worth decides the colour
 * @param marked the amount on its face
 */
export function chip(worth: number, money: Money, marked: number = worth) {
  const colour = `var(--chip-${FACES.find((face) => face * smallestChip(money) <= worth) ?? 1})`;
  const label = mark(marked, money);
  const width = label.length + 0.7 * (label.match(WIDE)?.length ?? 0);
  return svg(
    "svg.chip",
    { viewBox: "-50 -50 100 100", "aria-hidden": "true", "--clay": colour },
    svg("circle.clay", { r: 50 }),
    svg("circle.edge-spots", { r: 43, pathLength: 60 }),
    svg("circle.sheen", { r: 49 }),
    svg("circle.inlay", { r: 30 }),
    svg(
      "text",
      { dy: "0.36em", "text-anchor": "middle", "font-size": Math.min(36, 88 / width) },
      label,
    ),
  );
}

/** An amount as a stack, largest chips at the bottom, marked with the total. */
export function chips(amount: number, money: Money) {
  const stack: SVGElement[] = [];
  let left = Math.max(amount, smallestChip(money));
  for (const worth of FACES.map((face) => face * smallestChip(money))) {
    for (; left >= worth && stack.length < TALLEST; left -= worth) {
      stack.push(set(chip(worth, money, amount), { "--height": stack.length }));
    }
  }
  return h("span.chips", stack);
}
