/** A trainee's answers: how well they are doing, and what to ask next. */

import { h } from "../../dom.js";
import { number, percent } from "../../format.js";
import { table } from "../frame.js";
import { keptFor } from "../kept.js";
import { words } from "./words.js";

/** @import { PostedRules, Skill } from "../../protocol.js" */
/** @typedef {{skill: Skill, right: boolean, ms: number}} Answer */

const REMEMBERED = 200;
/** A miss counts against a skill until this many more of its kind are answered. */
const GRUDGE = 5;

/** @type {ReturnType<typeof keptFor>} */
let kept;
/** @type {Answer[]} */
let answers = [];

/**
 * Takes up the answers given at tables that pay as this one does.
 * @param {PostedRules} rules
 */
export function resume({ currency, pays, max_payout, prizes, share_fixed_prizes, bonus, swap }) {
  const terms = [currency, pays, max_payout, prizes, share_fixed_prizes, bonus?.pays, swap];
  kept = keptFor("dealing", terms);
  read();
  // Another tab may be drilling too.
  addEventListener("storage", read);
}

function read() {
  const stored = kept.recall(/** @type {Answer[]} */ ([]));
  answers = Array.isArray(stored)
    ? stored.filter((each) => each?.skill in words.skills && each.ms >= 0)
    : [];
}

/** @param {Answer[]} all */
function keep(all) {
  answers = all.slice(-REMEMBERED);
  kept.remember(answers);
}

/** @param {Answer} answer */
export const note = (answer) => keep([...answers, answer]);
export const forget = () => keep([]);

const of = (/** @type {Skill} */ skill) => answers.filter((each) => each.skill === skill);

/**
 * Close hands come thrice as often as the rest, and each recent miss adds as much again.
 * @param {Skill[]} skills
 */
export function nextSkill(skills) {
  const hat = skills.flatMap((skill) => {
    const misses = of(skill)
      .slice(-GRUDGE)
      .filter(({ right }) => !right).length;
    return Array((skill === "kicker" ? 3 : 1) + 3 * misses).fill(skill);
  });
  return /** @type {Skill} */ (hat[Math.floor(Math.random() * hat.length)]);
}

/** @param {Answer[]} some */
function figures(some) {
  // The median, which a break for tea does not spoil.
  const ms = some.map((each) => each.ms).sort((a, b) => a - b)[some.length >> 1] ?? 0;
  return [
    percent(some.filter(({ right }) => right).length / some.length, 0),
    words.seconds(number(ms / 1000, 1)),
  ];
}

export function scorecard() {
  if (!answers.length) return [h("p", { class: "muted small" }, words.fresh)];
  const skills = /** @type {Skill[]} */ (Object.keys(words.skills)).filter(
    (skill) => of(skill).length,
  );
  const rows = [
    [words.all, ...figures(answers)],
    ...skills.map((skill) => [words.skills[skill], ...figures(of(skill))]),
  ];
  return [
    table("scores", [words.kind, words.accuracy, words.speed], rows),
    h("p", { class: "muted small" }, words.last(answers.length)),
  ];
}
