/** House rules under which advice needs more than a hand and an up card to go by. */

import type { Guide, PostedRules } from "../platform/protocol";

/** Whether the cap can cut the win of a pair or less. No stronger hand is ever a close decision. */
export const anteMatters = ({ rules: { max_payout: cap, max_ante, pays }, ante, call }: Guide) =>
  cap !== null && cap < (call / ante) * max_ante * Math.max(pays.pair ?? 0, pays.high_card ?? 0);

/** Whether a pair or less has a prize that a fold would give up. */
export const coinMatters = ({ prizes, pays_after_fold }: PostedRules) =>
  !pays_after_fold && Boolean(prizes.pair || prizes.high_card);

/** Whether "call with a pair or better, and fold below ace-king" is sure to be right. */
export function basicsHold(guide: Guide) {
  const { rules } = guide;
  return Boolean(rules.pays.pair) && !rules.swap && !anteMatters(guide) && !coinMatters(rules);
}
