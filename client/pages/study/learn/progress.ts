/**
 * Which kind of hand to deal next, and what a player's answers say about them.
 *
 * The drill deals close hands far more often than a table does, and more often still once they are
 * missed. Neither may tilt the player's house edge, so each kind's average cost counts by how often
 * the kind really comes, and within a kind an answer counts less the likelier it was to be asked.
 */

import type { Kind } from "../../../platform/protocol";

export type Answer = {
  kind: Kind;
  /** that the drill had of dealing this kind just then */
  chance: number;
  /** in antes, and 0 for the best play */
  cost: number;
};

/**
 * In each hundred hands, or two hundred with the draws, before any mistake. Plain hands come too,
 * or nothing would be known of the three-quarters of all deals that they are.
 */
const SHARES: Record<Kind, number> = {
  first_rule: 13,
  second_rule: 10,
  third_rule: 13,
  no_match: 13,
  no_queen_or_jack: 10,
  low_fourth_card: 11,
  small_pair: 11,
  ace_queen: 11,
  strong: 4,
  weak: 4,
  flush_draw: 15,
  open_straight_draw: 15,
  inside_straight_draw: 30,
  pair_with_a_draw: 40,
};
const ALL_KINDS = Object.keys(SHARES) as Kind[];

/** The draws come only where a card can be swapped. */
export const kindsIn = (frequencies: Record<string, number>) =>
  ALL_KINDS.filter((kind) => kind in frequencies);

/** A miss brings its kind back until this many more of that kind have been answered. */
const GRUDGE = 3;

export const recentMisses = (answers: Answer[], kind: Kind) =>
  answers
    .filter((answer) => answer.kind === kind)
    .slice(-GRUDGE)
    .filter((answer) => answer.cost > 0).length;

/**
 * The next kind, and its chance in an ordinary draw. Kinds with no answer yet go first, since the
 * player's edge is not known until each has one.
 */
export function pick(answers: Answer[], kinds: Kind[]) {
  const weights = kinds.map((kind) => SHARES[kind] * (1 + recentMisses(answers, kind)));
  const total = weights.reduce((sum, weight) => sum + weight);
  const all = kinds.map((kind, index) => ({ kind, chance: (weights[index] ?? 0) / total }));
  const missing = unmet(answers, kinds);
  const hat = missing.length > 0 ? all.filter(({ kind }) => missing.includes(kind)) : all;

  // Each runs an exponential race at its own rate, and so wins in proportion to its chance.
  return hat
    .map((entry) => ({ entry, time: -Math.log(Math.random()) / entry.chance }))
    .reduce((first, other) => (other.time < first.time ? other : first)).entry;
}

export const unmet = (answers: Answer[], kinds: Kind[]): Kind[] =>
  kinds.filter((kind) => !answers.some((answer) => answer.kind === kind));

/**
 * What mistakes add to the house edge. A kind that has not come up yet adds nothing.
 * @param frequencies of each kind at a real table
 */
export function addedEdge(answers: Answer[], frequencies: Record<string, number>) {
  let added = 0;
  for (const [kind, frequency] of Object.entries(frequencies)) {
    const asked = answers.filter((answer) => answer.kind === kind);
    const weight = asked.reduce((sum, { chance }) => sum + 1 / chance, 0);
    for (const { cost, chance } of asked) added += (frequency * cost) / chance / weight;
  }
  return added;
}

export const isSound = (answer?: Answer) =>
  answer && ALL_KINDS.includes(answer.kind) && answer.chance > 0 && answer.cost >= 0;
