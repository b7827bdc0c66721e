/** The settings that the form can start from: each preset, and each currency's standard game. */

import type { PostedBonus, PostedRules, Preset } from "../../../platform/protocol";
import { settingsOf } from "../../../study/settings";

export function startingPoints(presets: Preset[]) {
  const rulesOf = (name: string) => (presets.find((each) => each.name === name) as Preset).rules;

  function standardIn(currency: string) {
    return currency === "KRW" ? rulesOf("won") : { ...rulesOf("standard"), currency };
  }

  function of(rules: PostedRules) {
    const usual = standardIn(rules.currency);
    const { min_bet, max_bet, pays } = rulesOf("five-plus-one").bonus as PostedBonus;
    const scale = usual.ante_step / rulesOf("standard").ante_step;
    const bonus = { min_bet: min_bet * scale, max_bet: max_bet * scale, pays };
    return settingsOf(rules, { ...usual, bonus });
  }

  return { of, standardIn, usualIn: (currency: string) => of(standardIn(currency)) };
}
