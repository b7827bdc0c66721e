/** Numbers as players read them. Money arrives in its currency's smallest unit. */

import { language } from "./language";

let currency = "USD";

/** A float holds 15 digits. Any beyond them would be noise. */
const MOST_EXACT = 1e15;

function format(value: number, options: Intl.NumberFormatOptions) {
  const shift = (options.maximumFractionDigits ?? 0) + (options.style === "percent" ? 2 : 0);
  const exact = Math.abs(value) * 10 ** shift <= MOST_EXACT;
  const rounded = { notation: "scientific", maximumSignificantDigits: 3 } as const;
  return value
    .toLocaleString(language, exact ? options : { ...options, ...rounded })
    .replace("-", "−");
}

const places = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

/** A page shows one table's money, so amounts do not each name their currency. */
export function useCurrency(code: string) {
  currency = code;
}

/** For the part of a page that is about another table. */
export function inCurrency<T>(code: string, write: () => T) {
  const before = currency;
  currency = code;
  try {
    return write();
  } finally {
    currency = before;
  }
}

export const currentCurrency = () => currency;

/** The narrow sign is $ and not US$ in Korean, but would make Hong Kong's dollar look the same. */
const asMoney = (): Intl.NumberFormatOptions => ({
  style: "currency",
  currency,
  currencyDisplay: currency === "HKD" ? "symbol" : "narrowSymbol",
});

const decimalsOf: Record<string, number | undefined> = {};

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
 * @param amount rounded if it is an expectation
 */
export function money(
  amount: number,
  { signed = false, cents = false }: { signed?: boolean; cents?: boolean } = {},
) {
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
 */
export function brief(amount: number, { cents = false } = {}) {
  const long = unit() === 1 ? 1000 : cents ? 100 : 10_000;
  if (Math.abs(amount) < long * unit()) return money(amount, { signed: true, cents });
  const short = { notation: "compact", maximumSignificantDigits: 3 } as const;
  return format(amount / unit(), { ...asMoney(), signDisplay: "exceptZero", ...short });
}

export const currencySign = () => money(0).replace("0", "");

export const range = (least: number, most: number) =>
  [...new Set([money(least), money(most)])].join("–");

/** @param amount an average, which may be less than the smallest unit */
export const smallMoney = (amount: number) =>
  amount < 1 ? `<${money(1)}` : money(amount, { cents: true });

export const signed = (amount: number) => money(amount, { signed: true });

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
