/** Numbers as players read them. Money arrives in its currency's smallest unit. */

import { language } from "./language.js";

let currency = "USD";

/** A float holds 15 digits. Any beyond them would be noise. */
const MOST_EXACT = 1e15;

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options
 */
function format(value, options) {
  const shift = (options.maximumFractionDigits ?? 0) + (options.style === "percent" ? 2 : 0);
  const exact = Math.abs(value) * 10 ** shift <= MOST_EXACT;
  const rounded = /** @type {const} */ ({ notation: "scientific", maximumSignificantDigits: 3 });
  return value
    .toLocaleString(language, exact ? options : { ...options, ...rounded })
    .replace("-", "−");
}

/** @param {number} digits */
const places = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/**
 * A page shows one table's money, so amounts do not each name their currency.
 * @param {string} code
 */
export function useCurrency(code) {
  currency = code;
}

/**
 * For the part of a page that is about another table.
 * @template T
 * @param {string} code
 * @param {() => T} write
 */
export function inCurrency(code, write) {
  const before = currency;
  currency = code;
  try {
    return write();
  } finally {
    currency = before;
  }
}

export const currentCurrency = () => currency;

/**
 * The narrow sign is $ and not US$ in Korean, but would make Hong Kong's dollar look the same.
 * @returns {Intl.NumberFormatOptions}
 */
const asMoney = () => ({
  style: "currency",
  currency,
  currencyDisplay: currency === "HKD" ? "symbol" : "narrowSymbol",
});

/** @type {Record<string, number | undefined>} */
const decimalsOf = {};

function decimals() {
  decimalsOf[currency] ??= new Intl.NumberFormat(
    language,
    asMoney(),
  ).resolvedOptions().maximumFractionDigits;
  return decimalsOf[currency] ?? 0;
}

/** A dollar, a won or the like, in the smallest unit. */
export const unit = () => 10 ** decimals();

/**
 * "$10", or "$12.50" when there are cents or `cents` asks for them; "+$10" when `signed`.
 * @param {number} amount rounded if it is an expectation
 * @param {{signed?: boolean, cents?: boolean}} options
 */
export function money(amount, { signed = false, cents = false } = {}) {
  const whole = Math.round(amount) || 0;
  return format(whole / unit(), {
    ...asMoney(),
    signDisplay: signed ? "exceptZero" : "auto",
    ...places(cents || whole % unit() ? decimals() : 0),
  });
}

/**
 * Signed, for a tight place. From 1,000 won or 10,000 dollars, or 100 with cents, it is rounded
 * to three digits, like "+₩125K".
 * @param {number} amount
 */
export function brief(amount, { cents = false } = {}) {
  const long = unit() === 1 ? 1000 : cents ? 100 : 10_000;
  if (Math.abs(amount) < long * unit()) return money(amount, { signed: true, cents });
  const short = /** @type {const} */ ({ notation: "compact", maximumSignificantDigits: 3 });
  return format(amount / unit(), { ...asMoney(), signDisplay: "exceptZero", ...short });
}

export const currencySign = () => money(0).replace("0", "");

/** @type {(least: number, most: number) => string} */
export const range = (least, most) => [...new Set([money(least), money(most)])].join("–");

/** @param {number} amount an average, which may be less than the smallest unit */
export const smallMoney = (amount) =>
  amount < 1 ? `<${money(1)}` : money(amount, { cents: true });

/** @param {number} amount */
export const signed = (amount) => money(amount, { signed: true });

/**
 * The class that colours an amount; its sign says the same without colour.
 * @param {number} amount
 */
export const tone = (amount) => (amount > 0 ? "gain" : amount < 0 ? "loss" : "");

/** @param {number} ratio */
export const percent = (ratio, digits = 1) =>
  format(ratio, { style: "percent", ...places(digits) });

/**
 * What can happen is never shown as 0%.
 * @param {number} chance
 */
export const likelihood = (chance) =>
  chance > 0 && chance < 0.001 ? `<${percent(0.001)}` : percent(chance);

/** @param {number} value */
export const number = (value, digits = 0) => format(value, places(digits));

/** @param {number} seconds since 1970 */
export const moment = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} seconds since 1970 */
export const day = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(language, { dateStyle: "medium" });
