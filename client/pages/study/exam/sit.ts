/** Sitting an exam, or practising: from its cover, step by step, to its report. */

import deal from "#words/deal";
import words from "#words/exam";
import type { Exam } from "../../../platform/protocol";
import { confirmErase } from "../../../study/erase";
import { button } from "../../../ui/controls";
import { type Content, fill, h, set, write } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { collecting, type Desk, qualifying, settling } from "./desk";
import { asked, corrected, why } from "./explain";
import { felt } from "./felt";
import { duration, report } from "./report";
import { cover, posted } from "./setup";
import { type Answer, isRight, keptSitting, type Sitting, type Task, tasksOf } from "./sitting";
import type { Terms } from "./terms";

const MINUTE_MS = 60_000;
const TICK_MS = 250;

export function sit(place: HTMLElement, exam: Exam, terms: Terms) {
  const { rules } = exam;
  const tasks = tasksOf(exam);
  const sitting = keptSitting(exam, terms);
  const clock = h("b", { role: "timer", "aria-label": words.timeLeft });
  const payTables = posted(rules);

  function deadline() {
    const { began, ended } = sitting.now();
    return began && !ended && !terms.practise ? began + terms.minutes * MINUTE_MS : Infinity;
  }

  /** @returns whether time has just run out */
  function tick() {
    const left = deadline() - Date.now();
    if (left <= 0) go({ ended: deadline() });
    else if (left < Infinity)
      write(set(clock, { class: left < MINUTE_MS && "loss" }), duration(left));
    return left <= 0;
  }

  function go(changes: Partial<Sitting>) {
    sitting.change(changes);
    draw();
    scrollTo(0, 0);
    place.querySelector<HTMLElement>("h2[tabindex]")?.focus();
    if (sitting.now().explaining) place.querySelector<HTMLElement>(".desk button")?.focus();
  }

  /** The last answer ends an exam. Practice ends once that has been explained. */
  const ending = (answers: Answer[]) => (answers.length < tasks.length ? undefined : Date.now());

  function answer(given: Answer) {
    if (sitting.catchUp()) return draw();
    if (tick()) return;
    const answers = [...sitting.now().answers, given];
    go({
      answers,
      draft: {},
      ...(terms.practise ? { explaining: true } : { ended: ending(answers) }),
    });
  }

  function verdict(task: Task, answers: Answer[]) {
    const last = answers.at(-1) as Answer;
    const right = isRight(task, last);
    const next = () => go({ explaining: false, ended: ending(answers) });
    return [
      h(
        "h3",
        { id: "verdict", class: right ? "gain" : "loss" },
        icon(right ? "check" : "close"),
        right ? deal.right : deal.wrong,
      ),
      h("p", { id: "why" }, right ? why(task, rules) : corrected(task, last, rules)),
      button("primary", deal.next, next, { "aria-describedby": "verdict why" }),
    ];
  }

  function step(task: Task, { answers, draft, explaining }: Sitting) {
    const desk: Desk = { rules, draft, note: (draft) => sitting.change({ draft }), answer };
    const folds = task.step.about === "folds" && !explaining ? collecting(desk) : null;
    const { near, rest } = felt(task, rules, folds?.tick);
    function controls(): Content {
      if (explaining) return verdict(task, answers);
      return folds?.controls ?? (task.step.seat ? settling(task, desk) : qualifying(desk));
    }
    const end = () => go({ ended: Date.now(), explaining: false });
    const handIn = () => (terms.practise ? end() : confirmErase(words.handIn, end));
    return h(
      "div.step",
      h(
        "div.ask",
        h("p.muted.small", words.roundOf(task.number, terms.rounds), !terms.practise && clock),
        h("h2", { tabindex: -1 }, asked(task)),
      ),
      near,
      h(
        "div.beside.stack",
        h("div.desk.stack", controls()),
        payTables,
        button("quiet", terms.practise ? words.finish : words.handIn.title, handIn),
      ),
      rest,
    );
  }

  function erase() {
    sitting.erase();
    go(terms.practise ? { began: Date.now() } : {});
  }

  function draw() {
    const now = sitting.now();
    const task = now.began && !now.ended && tasks[now.answers.length - Number(now.explaining ?? 0)];
    // On a phone the cards and the question need the whole screen.
    document.querySelector(".intro")?.classList.toggle("visually-hidden", Boolean(task));
    const rename = (name: string) => sitting.change({ name });
    if (task) fill(place, step(task, now));
    else if (now.began) fill(place, report(tasks, now, terms, rules, { rename, erase }));
    else
      fill(
        place,
        cover(terms, rules, () => go({ began: Date.now() })),
      );
    tick();
  }

  if (terms.practise && !sitting.now().began) sitting.change({ began: Date.now() });
  addEventListener("storage", () => sitting.catchUp() && draw());
  setInterval(tick, TICK_MS);
  draw();
}
