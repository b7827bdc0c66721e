/** The drill: a hand, a choice, and what the choice was worth. */

import t from "#words/common";
import words from "#words/learn";
import { cardName, hand, offerCards, single } from "../../../felt/card";
import { money } from "../../../platform/format";
import type { Question, StrategyCard } from "../../../platform/protocol";
import { ANALYST_MS } from "../../../platform/transport";
import { load } from "../../../study/asking";
import { keptFor } from "../../../study/kept";
import { underRules } from "../../../study/shown";
import { fill, h } from "../../../ui/dom";
import { listenForKeys } from "../../../ui/keys";
import type { Answer } from "./progress";
import { kindsIn, pick, REMEMBERED, sound } from "./progress";
import { scorecard } from "./scorecard";
import { costOf, verdict } from "./verdict";

export function drill(strategy: StrategyCard, betweenHands: () => void) {
  const felt = h("div", { class: "drill-felt felt", tabindex: -1, role: "group" });
  const lesson = h("div", { class: "lesson", "aria-live": "polite" });
  const actions = h("div", { class: "drill-actions" });
  const score = scorecard(strategy, () => keep([]));
  const { pays, swap, max_payout: cap } = strategy.rules;
  // Costs are in antes, so tables that differ only in their money or side bets have the same ones.
  const kept = keptFor(swap ? "drill with swaps" : "drill", [
    pays,
    swap,
    cap && cap / strategy.ante,
  ]);
  const saved = () => sound(kept.recall([]));
  let answers = saved();
  let held = hand([]);

  function keep(latest: Answer[]) {
    answers = latest;
    kept.remember(answers);
    score.update(answers);
  }

  /** @param question null while one is on its way */
  function lay(question: Question | null) {
    const backs = Array(5).fill(null);
    const name = question && t.categories[question.category];
    felt.ariaLabel = question && words.dealt(question.cards.map(cardName), cardName(question.up));
    held = hand(question?.cards ?? backs);
    fill(
      felt,
      h("div", { class: "theirs" }, h("span", {}, words.dealer), hand(backs.with(4, question?.up))),
      h("div", { class: "mine" }, held, h("strong", {}, name)),
    );
  }

  /** @returns call, fold, or the card to swap */
  const choice = (question: Question): Promise<string> =>
    new Promise((choose) => {
      const swapping = question.advice.swaps.length > 0;
      const stakes = swapping
        ? words.swapStakes(money(question.ante), money(question.fee))
        : words.stakes(money(question.ante), money(question.call));
      offerCards(held, swapping ? { label: words.swapCard, onPick: choose } : null);
      fill(
        lesson,
        h(
          "div",
          { class: "prompt" },
          h("h2", {}, swapping ? words.swapPrompt : words.prompt),
          h("p", { class: "muted" }, stakes),
        ),
      );
      fill(
        actions,
        button(words.fold, "F", () => choose("fold")),
        button(words.callFor(money(question.call)), "C", () => choose("call")),
      );
    });

  const onward = () =>
    new Promise((go) => {
      const next = button(words.next, "N", go);
      next.classList.add("primary");
      fill(actions, next);
      next.focus({ preventScroll: true });
    });

  async function run() {
    for (let first = true; ; first = false) {
      const dealt = pick(answers, kindsIn(strategy.frequencies));
      lay(null);
      fill(actions);
      const question: Question = await load(lesson, `/api/drill?kind=${dealt.kind}`, {
        patience: ANALYST_MS,
      }).then((answer) => underRules(strategy.rules, answer));
      lay(question);
      if (!first) felt.focus({ preventScroll: true });

      const decision = await choice(question);
      offerCards(held, null);
      single(held, question.advice.swap);
      const cost = costOf(question.advice, decision) / question.ante;
      keep([...answers, { ...dealt, cost }].slice(-REMEMBERED));
      fill(lesson, verdict(question.advice, decision));
      await onward();
      betweenHands();
    }
  }

  // Another tab may be drilling too.
  addEventListener("storage", () => {
    answers = saved();
    score.update(answers);
  });
  listenForKeys();
  score.update(answers);
  run();
  return h(
    "div",
    { class: "drill" },
    h("div", { class: "drill-table" }, felt, score.glance, lesson, actions),
    score.node,
  );
}

const button = (label: string, key: string, onclick: (event: MouseEvent) => unknown) =>
  h(
    "button",
    { class: "button large", "aria-keyshortcuts": key, onclick },
    label,
    h("kbd", { "aria-hidden": "true" }, key),
  );
