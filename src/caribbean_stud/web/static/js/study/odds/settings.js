/**
 * Settings as the form and the address hold them: text by name, like "pays.flush": "6".
 * Only the server reads the text.
 */

import { money } from "../../format.js";

/** @typedef {Record<string, string>} Settings */

export const CAP = "limits.max_payout";

/** @param {number | string | null} amount cents, a share like "10%", or nothing */
const typed = (amount) => (typeof amount === "number" ? money(amount).slice(1) : (amount ?? ""));

/**
 * @param {import("../../protocol.js").PostedRules} rules
 * @returns {Settings}
 */
export const settingsOf = (rules) =>
  Object.fromEntries([
    ...Object.entries(rules.pays).map(([hand, pay]) => [`pays.${hand}`, String(pay)]),
    ...Object.entries(rules.prizes).map(([hand, prize]) => [
      `prizes.${hand}`,
      typeof prize === "string" ? prize : prize ? money(prize) : "",
    ]),
    [CAP, typed(rules.max_payout)],
    ["limits.min_ante", typed(rules.min_ante)],
    ["limits.max_ante", typed(rules.max_ante)],
    ["jackpot.stake", typed(rules.stake)],
    ["jackpot.seed", typed(rules.seed)],
    ["jackpot.contribution", rules.contribution],
    ["jackpot.pays_after_fold", String(rules.pays_after_fold)],
    ["jackpot.share_fixed_prizes", String(rules.share_fixed_prizes)],
  ]);

/**
 * The ante and the meter, which are circumstances and not rules.
 * @param {import("../../protocol.js").Guide} guide
 */
export const circumstances = ({ ante, meter }) => ({ ante: typed(ante), meter: typed(meter) });

/**
 * Like a rules file, an address names what differs from the standard game, so a link keeps its
 * meaning when the server's rules change.
 * @param {Settings} settings
 * @param {Settings} standard without an ante or a meter, so that those are always named
 */
export function toAddress(settings, standard) {
  const changed = Object.entries(settings).filter(([name, text]) => text !== standard[name]);
  return `?${new URLSearchParams(changed)}`.replaceAll("%2C", ",");
}

/**
 * The settings that an address names, or null if it names none.
 * @param {string} search
 * @param {Settings} known
 */
export function fromAddress(search, known) {
  const named = [...new URLSearchParams(search)].filter(([name]) => Object.hasOwn(known, name));
  return named.length > 0 ? Object.fromEntries(named) : null;
}

/**
 * The body of POST /api/odds. An empty cap or prize means that there is none.
 * @param {Settings} settings
 */
export function toRequest(settings) {
  /** @type {Record<string, any>} */
  const body = {};
  for (const [name, text] of Object.entries(settings)) {
    const [section = "", key] = name.split(".");
    const empty = text.trim() === "";
    if (name === CAP && empty) continue;
    const value = section === "prizes" && empty ? "0" : text;
    body[section] = key ? { ...body[section], [key]: value } : value;
  }
  return body;
}
