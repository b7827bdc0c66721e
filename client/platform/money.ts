/** Amounts as players read them. Each arrives in its currency's smallest unit. */

import { format, places, SHORT } from "./format";

/** As the server writes them. A browser's own vary with its language, and many are a bare $. */
const SIGNS: Record<string, string> = {
  USD: "$",
  EUR: "€",
  GBP: "£",
  HKD: "HK$",
  JPY: "¥",
  KRW: "₩",
  AUD: "A$",
  CAD: "C$",
  MOP: "MOP$",
  MYR: "RM",
  NZD: "NZ$",
  PHP: "₱",
  SGD: "S$",
};
const WITHOUT_CENTS = ["JPY", "KRW"];
const TIGHT_PLACE = 6;

export const CURRENCIES = Object.keys(SIGNS);

export type Money = ReturnType<typeof formatter>;

/** The felt wants one for every scene. */
const made: Record<string, Money> = {};

/** `money(1250)` is "$12.50", where `money` is `moneyIn("USD")`. */
export function moneyIn(currency: string) {
  made[currency] ??= formatter(currency);
  return made[currency];
}

function formatter(currency: string) {
  const sign = SIGNS[currency] ?? currency;
  const decimals = WITHOUT_CENTS.includes(currency) ? 0 : 2;
  const unit = 10 ** decimals;
  const written = (amount: number, options: Intl.NumberFormatOptions) =>
    format(amount / unit, options).replace(/^[+−]?/, (plusOrMinus) => plusOrMinus + sign);

  /** "$10", or "$12.50" when there are cents or `cents` asks for them. An average is rounded. */
  function money(amount: number, { signed = false, cents = false } = {}) {
    const whole = Math.round(amount) || 0;
    const digits = places(cents || whole % unit ? decimals : 0);
    return written(whole, { ...digits, signDisplay: signed ? "exceptZero" : "auto" });
  }

  return Object.assign(money, {
    currency,
    /** A dollar, a won or the like, in the smallest unit. */
    unit,
    sign,
    signed: (amount: number) => money(amount, { signed: true }),
    average: (amount: number) => money(amount, { signed: true, cents: true }),
    range: (least: number, most: number) => [...new Set([money(least), money(most)])].join("–"),
    /** For an average that may be less than the smallest unit. */
    small: (amount: number) => (amount < 1 ? `<${money(1)}` : money(amount, { cents: true })),
    /** For an example: so many dollars at the standard game, at this currency's usual stakes. */
    usual: (dollars: number) => dollars * (currency === "KRW" ? 1000 : 100),
    /** As a field holds it, with no sign. */
    typed: (amount: number) => money(amount).replace(/[^\d.,]/g, ""),
    /**
     * Signed, for a tight place. From 1,000 won or 10,000 dollars, or 100 with cents, it is rounded
     * to three digits, like "+₩125K". A sign of several letters goes where it would crowd them.
     */
    brief(amount: number, { cents = false } = {}) {
      const long = unit === 1 ? 1000 : cents ? 100 : 10_000;
      const text =
        Math.abs(amount) < long * unit
          ? money(amount, { signed: true, cents })
          : written(amount, { ...SHORT, signDisplay: "exceptZero" });
      return sign.length > 1 && text.length > TIGHT_PLACE ? text.replace(sign, "") : text;
    },
  });
}
