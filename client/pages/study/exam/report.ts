/** The report: the result, the marks by skill, and each error with its reason. */

import t from "#words/common";
import deal from "#words/deal";
import words from "#words/exam";
import { shortName } from "../../../felt/card";
import { limitLines } from "../../../felt/posted";
import { hrefOf } from "../../../platform/address";
import { moment, percent } from "../../../platform/format";
import type { ExamStep, PostedRules } from "../../../platform/protocol";
import { confirmErase } from "../../../study/erase";
import { about } from "../../../study/subject";
import { button } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";
import { asked, corrected, given } from "./explain";
import { type Answer, isRight, type Sitting, type Task } from "./sitting";
import type { Terms } from "./terms";

type Marked = { task: Task; answer?: Answer; right: boolean };
type Actions = { rename: (name: string) => void; erase: () => void };

const say = words.report;
const SKILLS = { folds: words.skills.folds, ...deal.skills, faults: words.skills.faults };

/** Minutes and seconds, as "4:05". */
export function duration(ms: number) {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const marks = (some: Marked[]) => some.filter(({ right }) => right).length;
/** Rounded down, so that no failure shows the pass mark. */
const score = (some: Marked[]) => Math.floor((100 * marks(some)) / (some.length || 1));

export function report(
  tasks: Task[],
  { answers, began = 0, ended = 0, name }: Sitting,
  terms: Terms,
  rules: PostedRules,
  { rename, erase }: Actions,
) {
  const all = tasks.slice(0, terms.practise ? answers.length : undefined).map((task, at) => {
    const answer = answers[at];
    return { task, answer, right: answer !== undefined && isRight(task, answer) };
  });
  const skills = (Object.keys(SKILLS) as ExamStep["skill"][])
    .map((skill) => ({ skill, own: all.filter(({ task }) => task.step.skill === skill) }))
    .filter(({ own }) => own.length);
  const passed = score(all) >= terms.pass;
  const unreached = all.length - answers.length;
  const candidate: HTMLInputElement = h("input", {
    value: name,
    maxlength: 60,
    autocomplete: "name",
    oninput: () => rename(candidate.value),
  });
  return h(
    "article.report.stack",
    h(
      "section.panel.stack",
      h("p.eyebrow", `${t.game} · ${terms.practise ? words.practice : words.numbered(terms.seed)}`),
      h(
        "h2.outcome",
        { tabindex: -1, class: !terms.practise && (passed ? "gain" : "loss") },
        !terms.practise && `${passed ? say.passed : say.failed} · `,
        percent(score(all) / 100, 0),
      ),
      h("p", say.marks(marks(all), all.length), unreached > 0 && ` ${say.unreached(unreached)}`),
      h("label.field", say.candidate, candidate),
      h(
        "div.muted.small",
        !terms.practise && h("p", words.terms(terms.rounds, terms.minutes, terms.pass)),
        h("p", moment(began / 1000), !terms.practise && ` · ${say.took(duration(ended - began))}`),
        limitLines(rules),
      ),
      skills.length > 0 &&
        dataTable(
          "by-skill",
          [say.skill, say.right, say.score],
          skills.map(({ skill, own }) => [
            SKILLS[skill],
            `${marks(own)}/${own.length}`,
            percent(score(own) / 100, 0),
          ]),
        ),
      h("p.muted.small", words.noLicence),
      h(
        "div.row",
        button("primary", say.print, () => print()),
        button("", say.again.title, () => confirmErase(say.again, erase)),
        h("a.button", { href: hrefOf(about("/exam")) }, say.another),
      ),
    ),
    skills
      .filter(({ own }) => own.some(({ answer, right }) => answer && !right))
      .map(({ skill, own }) => errors(skill, own, rules)),
  );
}

function errors(skill: ExamStep["skill"], own: Marked[], rules: PostedRules) {
  const wrong = own.flatMap(({ task, answer, right }) =>
    answer && !right ? error(task, answer, rules) : [],
  );
  const href = hrefOf(about(`/exam?practise=${skill}`));
  return h(
    "section.errors.panel.stack",
    h("h2", SKILLS[skill]),
    h("ul.stack", wrong),
    h("div.row", h("a.button", { href }, say.practise(SKILLS[skill]))),
  );
}

function error(task: Task, answer: Answer, rules: PostedRules) {
  const { number, round, step } = task;
  const seat = round.seats.find((each) => each.seat === step.seat);
  const held = (who: string, cards: string[]) => `${who}: ${cards.map(shortName).join("\u00a0")}`;
  const hands = [
    held(deal.dealer, round.dealer.cards),
    seat && held(deal.seat(seat.seat), seat.cards),
  ];
  return h(
    "li",
    h("h3", `${words.round(number)} · ${asked(task)}`),
    step.about !== "folds" && h("p.muted.small", hands.filter(Boolean).join(" · ")),
    h("p.loss", say.yours(given(task, answer, rules))),
    h("p", corrected(task, answer, rules)),
  );
}
