/** How well a trainee is doing, and how fast. */

import words from "#words/deal";
import { number, percent } from "../../../platform/format";
import type { Skill } from "../../../platform/protocol";
import { h } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";
import { type Answer, of } from "./progress";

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
