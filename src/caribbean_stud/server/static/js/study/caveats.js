/** House rules under which advice needs more than a hand and an up card to go by. */

/** @typedef {import("../protocol.js").PostedRules} Rules */

/**
 * Whether the cap can cut the win of a pair or less. No stronger hand is ever a close decision.
 * @param {Rules} rules
 */
export const anteMatters = ({ max_payout: cap, max_ante: ante, pays }) =>
  cap !== null && cap < 2 * ante * Math.max(pays.pair ?? 0, pays.high_card ?? 0);

/**
 * Whether a pair or less has a prize that a fold would give up.
 * @param {Rules} rules
 */
export const coinMatters = ({ prizes, pays_after_fold }) =>
  !pays_after_fold && Boolean(prizes.pair || prizes.high_card);

/**
 * Whether "call with a pair or better, and fold below ace-king" is sure to be right.
 * @param {Rules} rules
 */
export const basicsHold = (rules) =>
  Boolean(rules.pays.pair) && !rules.swap && !anteMatters(rules) && !coinMatters(rules);
