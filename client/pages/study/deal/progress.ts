/** A trainee's answers: what is kept of them, and what to ask next. */

import words from "#words/deal";
import type { PayoutDrill, PostedRules, Skill } from "../../../platform/protocol";
import { keptAnswers, keptFor } from "../../../study/kept";

export type Answer = { skill: Skill; right: boolean; ms: number };

/** A miss counts against a skill until this many more of its kind are answered. */
const GRUDGE = 5;
const BOOKMARKS = 20;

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

/**
 * How far each recent showdown has got, so that after a reload no question counts twice, in
 * however many tabs. Under any other rules, the same seed is another showdown.
 */
export function bookmarks(rules: PostedRules) {
  type Bookmark = { address: string; step: number };
  const kept = keptFor("dealing at", rules);
  // Earlier releases kept only one, with its whole query.
  const all = () => [kept.recall<Bookmark[]>([])].flat();
  const addressOf = ({ skill, seed }: PayoutDrill) => `skill=${skill}&seed=${seed}`;
  const marks = (drill: PayoutDrill, each?: Bookmark) =>
    String(each?.address).endsWith(addressOf(drill));
  return {
    stepIn: (drill: PayoutDrill) => all().find((each) => marks(drill, each))?.step ?? 0,
    put(drill: PayoutDrill, step: number) {
      const others = all().filter((each) => !marks(drill, each));
      kept.remember([...others, { address: addressOf(drill), step }].slice(-BOOKMARKS));
    },
  };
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
