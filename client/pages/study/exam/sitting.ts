/** One candidate's go at an exam. All of it is kept, so a reload loses nothing. */

import type { Exam, ExamRound, ExamStep } from "../../../platform/protocol";
import { keptFor } from "../../../study/kept";
import type { Terms } from "./terms";

export type Move = ExamStep["right"][number];
export type Answer = { move: Move; amount?: number; seats?: number[] };
/** An answer in the making: the amount as it is written, the tray's chips in it, the ticked seats. */
export type Draft = { text?: string; chips?: number[]; seats?: number[] };
/** @property number the round's, from 1 */
export type Task = { number: number; round: ExamRound; step: ExamStep };

export type Sitting = {
  id: string;
  /** These two are in milliseconds since 1970. */
  began?: number;
  ended?: number;
  answers: Answer[];
  draft: Draft;
  /** In practice, whether the last answer is being explained. */
  explaining?: boolean;
  name?: string;
};

const SITTINGS = 20;

export const tasksOf = ({ rounds }: Exam): Task[] =>
  rounds.flatMap((round, at) => round.steps.map((step) => ({ number: at + 1, round, step })));

export const isRight = ({ round, step }: Task, { move, amount, seats }: Answer) =>
  step.right.includes(move) &&
  (move !== "pay" || amount === step.net) &&
  (move !== "collect" || String(seats) === String(round.folds));

export function keptSitting({ rules }: Exam, terms: Terms) {
  const kept = keptFor("exams", rules);
  const id = Object.values(terms).join(" ");
  const fresh: Sitting = { id, answers: [], draft: {} };
  const all = () =>
    [kept.recall<Sitting[]>([])].flat().filter((each) => Array.isArray(each?.answers));
  let known = all().find((each) => each.id === id) ?? fresh;

  function keep(sitting: Sitting) {
    known = sitting;
    kept.remember([...all().filter((each) => each.id !== id), sitting].slice(-SITTINGS));
  }

  return {
    now: () => known,
    change: (changes: Partial<Sitting>) => keep({ ...known, ...changes }),
    erase: () => keep(fresh),
    /** Takes up what another tab has done, and says whether there was anything. */
    catchUp() {
      const before = JSON.stringify(known);
      known = all().find((each) => each.id === id) ?? known;
      return JSON.stringify(known) !== before;
    },
  };
}
