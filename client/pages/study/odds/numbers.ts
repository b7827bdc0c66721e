/** Numbers that may be tiny or huge, since a pay table can hold anything. */

import words from "#words/odds";
import { number, percent } from "../../../platform/format";
import { language } from "../../../platform/language";
import type { Money } from "../../../platform/money";

/** Beyond this a figure is shortened, or it would not fit a phone. */
const LONG = 1e5;

export const compact = (value: number) =>
  value
    .toLocaleString(language, {
      notation: Math.abs(value) < 1e15 ? "compact" : "scientific",
      maximumSignificantDigits: 3,
    })
    .replace("-", "−");

export const fitted = (value: number, digits: number, long = LONG) =>
  Math.abs(value) < long ? number(value, digits) : compact(value);

export const share = (ratio: number, digits = 3) => `${fitted(ratio * 100, digits)}%`;

export const short = (units: number, money: Money) => `${money.sign}${compact(units / money.unit)}`;

export const amount = (units: number, money: Money) =>
  Math.abs(units) < 1e9 ? money(units) : short(units, money);

/** An average, whose cents would be noise unless it is small. */
export function roughly(units: number, money: Money) {
  const step = units < 1000 * money.unit ? 1 : money.unit;
  return amount(Math.round(units / step) * step, money);
}

export const antes = (net: number, digits = Number.isInteger(net) ? 0 : 2) =>
  `${net > 0 ? "+" : ""}${fitted(net, digits)}`;

export const oneIn = (ratio: number) =>
  ratio ? words.oneIn(number(1 / ratio, ratio > 0.1 ? 1 : 0)) : "–";

export const chance = (ratio: number) =>
  ratio >= 0.001 || ratio === 0 ? percent(ratio, 2) : oneIn(ratio);
