/** A trainee's answers: what is kept of them, and what to ask next. */

import words from "#words/deal";
import type { PostedRules, Skill } from "../../../platform/protocol";
import { keptAnswers } from "../../../study/kept";

export type Answer = { skill: Skill; right: boolean; ms: number };

/** A miss counts against a skill until this many more of its kind are answered. */
const GRUDGE = 5;

/** Takes up the answers given at tables that pay as this one does. */
export function resume({
  currency,
  pays,
  max_payout,
  prizes,
  share_fixed_prizes,
  bonus,
  swap,
}: PostedRules) {
  const terms = [currency, pays, max_payout, prizes, share_fixed_prizes, bonus?.pays, swap];
  return keptAnswers<Answer>(
    "dealing",
    terms,
    (each) => each && each.skill in words.skills && each.ms >= 0,
  );
}

export const of = (answers: Answer[], skill: Skill) =>
  answers.filter((each) => each.skill === skill);

/** Close hands come thrice as often as the rest, and each recent miss adds as much again. */
export function nextSkill(answers: Answer[], skills: Skill[]) {
  const hat = skills.flatMap((skill) => {
    const misses = of(answers, skill)
      .slice(-GRUDGE)
      .filter(({ right }) => !right).length;
    return Array((skill === "kicker" ? 3 : 1) + 3 * misses).fill(skill);
  });
  return hat[Math.floor(Math.random() * hat.length)] as Skill;
}
