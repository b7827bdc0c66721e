/** The drill: a hand, a choice, and what the choice was worth. */

import t from "#words/common";
import words from "#words/learn";
import { cardName, hand, offerCards, single } from "../../../felt/card";
import { moneyIn } from "../../../platform/money";
import type { Question, StrategyCard } from "../../../platform/protocol";
import { ANALYST_MS } from "../../../platform/transport";
import { load } from "../../../study/asking";
import { underRules } from "../../../study/current";
import { keptAnswers } from "../../../study/kept";
import { button } from "../../../ui/controls";
import { fill, h } from "../../../ui/dom";
import { listenForKeys } from "../../../ui/keys";
import { type Answer, isSound, kindsIn, pick } from "./progress";
import { scorecard } from "./scorecard";
import { costOf, verdict } from "./verdict";

export function drill(strategy: StrategyCard, betweenHands: () => void) {
  const felt = h("div.drill-felt.felt", { tabindex: -1, role: "group" });
  const lesson = h("div.lesson", { "aria-live": "polite" });
  const actions = h("div.drill-actions");

  const { pays, swap, max_payout: cap } = strategy.rules;
  // Costs are in antes, so tables that differ only in their money or side bets have the same ones.
  const terms = [pays, swap, cap && cap / strategy.ante];
  const answers = keptAnswers<Answer>(swap ? "drill with swaps" : "drill", terms, isSound);
  const score = scorecard(strategy, answers.erase);
  const money = moneyIn(strategy.rules.currency);
  let held = hand([]);

  /** @param question null while one is on its way */
  function lay(question: Question | null) {
    const backs = Array(5).fill(null);
    const name = question && t.categories[question.category];
    felt.ariaLabel = question && words.dealt(question.cards.map(cardName), cardName(question.up));
    held = hand(question?.cards ?? backs);
    fill(
      felt,
      h("div.theirs", h("span", words.dealer), hand(backs.with(4, question?.up))),
      h("div.mine", held, h("strong", name)),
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
        h("div.prompt", h("h2", swapping ? words.swapPrompt : words.prompt), h("p.muted", stakes)),
      );
      fill(
        actions,
        keyed(words.fold, "F", () => choose("fold")),
        keyed(words.callFor(money(question.call)), "C", () => choose("call")),
      );
    });

  const onward = () =>
    new Promise<void>((go) => {
      const next = keyed(words.next, "N", go);
      next.classList.add("primary");
      fill(actions, next);
      next.focus({ preventScroll: true });
    });

  async function run() {
    for (let first = true; ; first = false) {
      const dealt = pick(answers.all.value, kindsIn(strategy.frequencies));
      lay(null);
      fill(actions);
      const path = `/api/drill?kind=${dealt.kind}`;
      const answer = await load<Question>(lesson, path, { patience: ANALYST_MS });
      const question = await underRules(strategy.rules, answer);
      lay(question);
      if (!first) felt.focus({ preventScroll: true });

      const decision = await choice(question);
      offerCards(held, null);
      single(held, question.advice.swap);
      const cost = costOf(question.advice, decision) / question.ante;
      answers.add({ ...dealt, cost });
      fill(lesson, verdict(question.advice, decision, money));
      await onward();
      betweenHands();
    }
  }

  listenForKeys();
  answers.all.subscribe(score.update);
  run();
  return h("div.drill", h("div.drill-table", felt, score.glance, lesson, actions), score.node);
}

const keyed = (label: string, key: string, onclick: () => unknown) =>
  button("large", [label, h("kbd", { "aria-hidden": "true" }, key)], onclick, {
    "aria-keyshortcuts": key,
  });
