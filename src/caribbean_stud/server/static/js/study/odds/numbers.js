/** Numbers that may be tiny or huge, since a pay table can hold anything. */

import { currencySign, money, number, percent, unit } from "../../format.js";
import { language } from "../../language.js";
import { words } from "./words.js";

/** Beyond this a figure is shortened, or it would not fit a phone. */
const LONG = 1e5;

/** @param {number} value */
export const compact = (value) =>
  value
    .toLocaleString(language, {
      notation: Math.abs(value) < 1e15 ? "compact" : "scientific",
      maximumSignificantDigits: 3,
    })
    .replace("-", "−");

/** @type {(value: number, digits: number) => string} */
export const fitted = (value, digits) =>
  Math.abs(value) < LONG ? number(value, digits) : compact(value);

/** @param {number} ratio */
export const share = (ratio, digits = 3) => `${fitted(ratio * 100, digits)}%`;

/** @param {number} units */
export const short = (units) => `${currencySign()}${compact(units / unit())}`;

/** @param {number} units */
export const amount = (units) => (Math.abs(units) < 1e9 ? money(units) : short(units));

/** @param {number} net */
export const antes = (net, digits = Number.isInteger(net) ? 0 : 2) =>
  `${net > 0 ? "+" : ""}${fitted(net, digits)}`;

/** @param {number} ratio */
export const oneIn = (ratio) => (ratio ? words.oneIn(number(1 / ratio, ratio > 0.1 ? 1 : 0)) : "–");

/** @param {number} ratio */
export const chance = (ratio) => (ratio >= 0.001 || ratio === 0 ? percent(ratio, 2) : oneIn(ratio));
