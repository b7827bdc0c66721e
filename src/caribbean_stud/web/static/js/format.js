/** Numbers as players read them. Money arrives in cents. */

import { language } from "./language.js";

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options
 */
const format = (value, options) => value.toLocaleString(language, options).replace("-", "−");

/** @param {number} digits */
const places = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/**
 * "$10", or "$12.50" when there are cents or `cents` asks for them; "+$10" when `signed`.
 * @param {number} amount in cents, rounded if it is an expectation
 * @param {{signed?: boolean, cents?: boolean}} options
 */
export function money(amount, { signed = false, cents = false } = {}) {
  const whole = Math.round(amount) || 0;
  return format(whole / 100, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    signDisplay: signed ? "exceptZero" : "auto",
    ...places(cents || whole % 100 ? 2 : 0),
  });
}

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
