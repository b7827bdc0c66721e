/** What an exam asks of a candidate, and the links that hold it. */

import type { PostedRules } from "../../../platform/protocol";
import { writeLink } from "../../../study/link";
import { settingsOf } from "../../../study/settings";

export const BOUNDS = {
  rounds: { least: 1, most: 30, usual: 10 },
  minutes: { least: 1, most: 180, usual: 20 },
  pass: { least: 1, most: 100, usual: 90 },
};
const PRACTICE_ROUNDS = 10;
const SEEDS = 1_000_000;

/** Practice names a skill, or "all". It has no clock and no pass mark. */
export type Terms = Record<"seed" | keyof typeof BOUNDS, number> & { practise: string | null };

export const newSeed = () => Math.floor(Math.random() * SEEDS);

/** Null if the address names neither an exam nor practice. */
export function readTerms(query: URLSearchParams): Terms | null {
  const [seed, practise] = [query.get("seed")?.match(/^\d{1,9}$/), query.get("practise") || null];
  if (!seed && !practise) return null;
  function bounded(name: keyof typeof BOUNDS) {
    const { least, most, usual } = BOUNDS[name];
    return Math.min(Math.max(Math.round(Number(query.get(name))) || usual, least), most);
  }
  return {
    seed: seed ? Number(seed[0]) : newSeed(),
    rounds: practise ? PRACTICE_ROUNDS : bounded("rounds"),
    minutes: bounded("minutes"),
    pass: bounded("pass"),
    practise,
  };
}

/** It spells out the rules, since another server's, or a table's tomorrow, may differ. */
export const examPath = (rules: PostedRules, terms: Record<string, string>) =>
  `/exam?${new URLSearchParams({ seed: String(newSeed()), ...terms })}&${writeLink(settingsOf(rules))}`;
