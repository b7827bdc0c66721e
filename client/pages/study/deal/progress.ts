/** A trainee's answers: how well they are doing, and what to ask next. */

import words from "#words/deal";
import { number, percent } from "../../../platform/format";
import type { PostedRules, Skill } from "../../../platform/protocol";
import { table } from "../../../study/frame";
import { keptFor } from "../../../study/kept";
import { h } from "../../../ui/dom";

export type Answer = { skill: Skill; right: boolean; ms: number };

const REMEMBERED = 200;
/** A miss counts against a skill until this many more of its kind are answered. */
const GRUDGE = 5;

let kept: ReturnType<typeof keptFor>;
let answers: Answer[] = [];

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
  kept = keptFor("dealing", terms);
  read();
  // Another tab may be drilling too.
  addEventListener("storage", read);
}

function read() {
  const stored = kept.recall([] as Answer[]);
  answers = Array.isArray(stored)
    ? stored.filter((each) => each?.skill in words.skills && each.ms >= 0)
    : [];
}

function keep(all: Answer[]) {
  answers = all.slice(-REMEMBERED);
  kept.remember(answers);
}

export const note = (answer: Answer) => keep([...answers, answer]);
export const forget = () => keep([]);

const of = (skill: Skill) => answers.filter((each) => each.skill === skill);

/** Close hands come thrice as often as the rest, and each recent miss adds as much again. */
export function nextSkill(skills: Skill[]) {
  const hat = skills.flatMap((skill) => {
    const misses = of(skill)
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

export function scorecard() {
  if (!answers.length) return [h("p", { class: "muted small" }, words.fresh)];
  const skills = (Object.keys(words.skills) as Skill[]).filter((skill) => of(skill).length);
  const rows = [
    [words.all, ...figures(answers)],
    ...skills.map((skill) => [words.skills[skill], ...figures(of(skill))]),
  ];
  return [
    table("scores", [words.kind, words.accuracy, words.speed], rows),
    h("p", { class: "muted small" }, words.last(answers.length)),
  ];
}
