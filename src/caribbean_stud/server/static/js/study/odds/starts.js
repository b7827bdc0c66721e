/** The settings that the form can start from: each preset, and each currency's standard game. */

import { settingsOf } from "./settings.js";

/** @import { PostedBonus, PostedRules, Preset } from "../../protocol.js" */

/** @param {Preset[]} presets */
export function startingPoints(presets) {
  const rulesOf = (/** @type {string} */ name) =>
    /** @type {Preset} */ (presets.find((each) => each.name === name)).rules;

  /** @param {string} currency */
  function standardIn(currency) {
    return currency === "KRW" ? rulesOf("won") : { ...rulesOf("standard"), currency };
  }

  /** @param {PostedRules} rules */
  function of(rules) {
    const usual = standardIn(rules.currency);
    const { min_bet, max_bet, pays } = /** @type {PostedBonus} */ (rulesOf("five-plus-one").bonus);
    const scale = usual.ante_step / rulesOf("standard").ante_step;
    const bonus = { min_bet: min_bet * scale, max_bet: max_bet * scale, pays };
    return settingsOf(rules, { ...usual, bonus });
  }

  return { of, usualIn: (/** @type {string} */ currency) => of(standardIn(currency)) };
}
