/** Casino chips in their customary colours: one to tap, seen from above, or a bet in stacks. */

import t from "#words/common";
import { format, SHORT } from "../platform/format";
import { language } from "../platform/language";
import type { Money } from "../platform/money";
import { h, svg } from "../ui/dom";

/** In smallest chips. Each has its colour in tokens.css, and dearer chips wear them over again. */
const FACES = [1, 5, 10, 25, 50, 100, 500, 1000];
const TALLEST = 7;
/** Of a chip 100 wide. */
const THICKNESS = 12;
/** East Asian letters. */
const WIDE = /[\u2e80-\uffff]/g;
const TIGHT_PLACE = 6;

/** $1, ¥100 or ₩1,000. */
export const smallestChip = ({ currency }: Money) => (currency === "KRW" ? 1000 : 100);

const chipLocale = (money: Money) => (money.unit === 1 ? language : t.chipLocale);

/** "500K", or "50만" in won, wherever that loses no digit. */
function mark(amount: number, money: Money) {
  const worth = amount / money.unit;
  const round = worth >= 1000 && Number(worth.toPrecision(3)) === worth;

  return worth.toLocaleString(chipLocale(money), {
    useGrouping: false,
    ...(round ? SHORT : { minimumFractionDigits: worth % 1 && 2 }),
  });
}

/** An amount in six characters or so: "+$550" as it is, and "+$9,015.93" as "+9.02K". */
export function tight(amount: number, money: Money, signed = false) {
  const whole = money(amount, { signed });
  if (whole.length <= TIGHT_PLACE && Math.abs(amount) < 1000 * money.unit) return whole;
  const signDisplay = signed ? "exceptZero" : "auto";
  return format(amount / money.unit, { ...SHORT, signDisplay }, chipLocale(money));
}

/** The largest chip that an amount would buy. Less than the smallest makes one chip of small change. */
function largestChip(amount: number, money: Money) {
  let chip = { worth: amount, face: 1 };
  for (let scale = smallestChip(money); scale <= amount; scale *= 1000) {
    const face = FACES.findLast((each) => each * scale <= amount) ?? 1;
    if (face > 1 || scale === smallestChip(money)) chip = { worth: face * scale, face };
  }
  return chip;
}

const clay = (amount: number, money: Money) => `var(--chip-${largestChip(amount, money).face})`;

export function chipButton(amount: number, money: Money, onclick: () => unknown) {
  // Someone who steers by voice says what they see on it.
  const [said, seen] = [money(amount), mark(amount, money)];
  const name = said.includes(seen) ? said : `${said}, ${seen}`;
  return h("button", { "aria-label": name, onclick }, chip(amount, money));
}

export function chip(amount: number, money: Money) {
  const label = mark(amount, money);
  const width = label.length + 0.7 * (label.match(WIDE)?.length ?? 0);
  // At 44 px across, 25 is the smallest text that we show. A long label gets a plaque.
  const size = Math.max(25.5, Math.min(36, 88 / width));
  const inlay = Math.max(62, size * width * 0.58 + 8);
  const height = inlay > 72 ? 40 : inlay;
  return svg(
    "svg.chip",
    { viewBox: "-50 -50 100 100", "aria-hidden": "true", "--clay": clay(amount, money) },
    svg("circle.clay", { r: 50 }),
    svg("circle.edge-spots", { r: 44, pathLength: 60 }),
    svg("circle.sheen", { r: 49 }),
    svg("rect.inlay", { x: -inlay / 2, y: -height / 2, width: inlay, height, rx: height / 2 }),
    svg("text", { dy: "0.36em", "text-anchor": "middle", "font-size": size }, label),
  );
}

/** Chips that add up to an amount, the largest at the bottom, in as many stacks as it takes. */
export function chips(amount: number, money: Money) {
  const worths: number[] = [];
  for (let left = amount; left > 0; left -= worths.at(-1) ?? left) {
    worths.push(largestChip(left, money).worth);
  }
  const stacks = Math.ceil(worths.length / TALLEST);
  const lying = worths.map((worth, index) => {
    // Each further stack is lower, and stands before the last.
    const along = Math.floor(index / TALLEST) - (stacks - 1) / 2;
    const [x, y] = [along * -44, along * 22 - (index % TALLEST) * THICKNESS];
    return svg(
      "g",
      { transform: `translate(${x} ${y})`, "--clay": clay(worth, money), "data-worth": worth },
      svg("path.rim", { d: `M-48 0v${THICKNESS}a48 31 0 0 0 96 0V0z` }),
      svg("path.rim-spots", { d: "M-46 7a46 30 0 0 0 92 0", "stroke-dashoffset": index * 19 }),
      svg("ellipse.clay", { rx: 48, ry: 31 }),
      svg("ellipse.edge-spots", { rx: 42, ry: 26.5, pathLength: 60 }),
      svg("ellipse.inlay", { rx: 24, ry: 15 }),
    );
  });
  return svg("svg.chips", { viewBox: "-50 -46 100 100", "aria-hidden": "true" }, lying);
}
