/** A step in words: what was asked, what was answered, and why the right answer is right. */

import deal from "#words/deal";
import words from "#words/exam";
import { limits } from "../../../felt/posted";
import { moneyIn } from "../../../platform/money";
import type { DrillSeat, PostedRules } from "../../../platform/protocol";
import { aboutAsk, aboutDealer } from "../../../study/payouts";
import type { Answer, Task } from "./sitting";

const say = words.why;

export function asked({ step: { about, seat } }: Task) {
  if (about === "folds") return words.folds;
  if (about === "dealer") return deal.qualifies;
  return about === "jackpot" ? words.claims(seat) : deal.asks[about](seat);
}

export function given(
  { step }: Task,
  { move, amount = 0, seats = [] }: Answer,
  rules: PostedRules,
) {
  return {
    ...words.faults,
    collect: seats.map((seat) => deal.seat(seat)).join(", ") || words.nobody,
    yes: deal.yes,
    no: deal.no,
    pay: words.paid(moneyIn(rules.currency)(amount)),
    take: deal.take,
    push: step.about === "jackpot" ? words.noPrize : words.push,
  }[move];
}

export function why({ round, step }: Task, rules: PostedRules) {
  const money = moneyIn(rules.currency);
  const { about: bet, right, net } = step;
  if (bet === "dealer") return aboutDealer(round);
  if (bet === "folds") {
    if (!round.folds.length) return say.noFolds;
    const kept = round.kept.length ? ` ${say.kept(round.kept.join(", "))}` : "";
    return say.folds(round.folds.join(", "), money(-net)) + kept;
  }
  const { ante, call, bonus } = round.seats.find(({ seat }) => seat === step.seat) as DrillSeat;
  switch (right[0]) {
    case "wrong_call":
      return say.wrongCall(money(call), money(ante));
    case "ante_limits":
      return say.anteLimits(money(ante), limits(rules));
    case "bonus_limits":
      return say.bonusLimits(
        money(bonus),
        money.range(rules.bonus?.min_bet ?? 0, rules.bonus?.max_bet ?? 0),
      );
    case "no_light":
      return say.noLight;
  }
  const settled = aboutAsk({ seat: step.seat, bet, net }, round, rules);
  if (!round.folds.includes(step.seat)) return settled;
  return round.kept.includes(step.seat) && (bet === "bonus" || rules.pays_after_fold)
    ? `${settled} ${say.afterFold}`
    : say.forfeited;
}

/** The same, to someone who has got it wrong. */
export function corrected(task: Task, { move }: Answer, rules: PostedRules) {
  const falseAlarm = move in words.faults && task.step.skill !== "faults";
  return `${falseAlarm ? `${say.sound} ` : ""}${why(task, rules)}`;
}
