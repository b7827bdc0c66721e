/** Numbers as players read them. */

import { language } from "./language";

/** A float holds 15 digits. Any beyond them would be noise. */
const MOST_EXACT = 1e15;

export const SHORT = { notation: "compact", maximumSignificantDigits: 3 } as const;

/** Making one is slow, and a showdown asks for the same few many times. */
const formatters: Record<string, Intl.NumberFormat> = {};

export function format(value: number, options: Intl.NumberFormatOptions, locale = language) {
  const shift = (options.maximumFractionDigits ?? 0) + (options.style === "percent" ? 2 : 0);
  const exact = Math.abs(value) * 10 ** shift <= MOST_EXACT;
  const rounded = { notation: "scientific", maximumSignificantDigits: 3 } as const;
  const chosen = exact ? options : { ...options, ...rounded };
  const key = JSON.stringify([locale, chosen]);
  formatters[key] ??= new Intl.NumberFormat(locale, chosen);
  return formatters[key].format(value).replace("-", "−");
}

export const places = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

/** The class that colours an amount; its sign says the same without colour. */
export const tone = (amount: number) => (amount > 0 ? "gain" : amount < 0 ? "loss" : "");

export const percent = (ratio: number, digits = 1) =>
  format(ratio, { style: "percent", ...places(digits) });

/** What can happen is never shown as 0%. */
export const likelihood = (chance: number) =>
  chance > 0 && chance < 0.001 ? `<${percent(0.001)}` : percent(chance);

export const number = (value: number, digits = 0) => format(value, places(digits));

/** @param seconds since 1970 */
export const moment = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** @param seconds since 1970 */
export const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(language, { dateStyle: "medium" });
