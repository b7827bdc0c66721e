/** A trainee's answers: how well they are doing, and what to ask next. */

import words from "#words/deal";
import { number, percent } from "../../../platform/format";
import type { PostedRules, Skill } from "../../../platform/protocol";
import { keptAnswers } from "../../../study/kept";
import { h } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";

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

const of = (answers: Answer[], skill: Skill) => answers.filter((each) => each.skill === skill);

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

function figures(some: Answer[]) {
  // The median, which a break for tea does not spoil.
  const ms = some.map((each) => each.ms).sort((a, b) => a - b)[some.length >> 1] ?? 0;
  return [
    percent(some.filter(({ right }) => right).length / some.length, 0),
    words.seconds(number(ms / 1000, 1)),
  ];
}

export function scorecard(answers: Answer[]) {
  if (!answers.length) return [h("p.muted.small", words.fresh)];
  const skills = (Object.keys(words.skills) as Skill[]).filter(
    (skill) => of(answers, skill).length,
  );
  const rows = [
    [words.all, ...figures(answers)],
    ...skills.map((skill) => [words.skills[skill], ...figures(of(answers, skill))]),
  ];
  return [
    dataTable("scores", [words.kind, words.accuracy, words.speed], rows),
    h("p.muted.small", words.last(answers.length)),
  ];
}
