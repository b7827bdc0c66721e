/** The table as the dealer sees it at one step. No hand is named and no bet is added up. */

import t from "#words/common";
import deal from "#words/deal";
import words from "#words/exam";
import { hand, shortName, single } from "../../../felt/card";
import { limits } from "../../../felt/posted";
import { moneyIn } from "../../../platform/money";
import type { DrillSeat, PostedRules } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { type Child, h } from "../../../ui/dom";
import type { Task } from "./sitting";
import { stacks } from "./stacks";

/**
 * @param tick gives a seat's box, while the folds are being collected
 * @returns what the step is about, and the rest of the table
 */
export function felt(task: Task, rules: PostedRules, tick?: (seat: number) => Child) {
  const { round, step } = task;
  const claims = (seat: number) =>
    round.steps.some((each) => each.about === "jackpot" && each.seat === seat);
  const isNear = ({ seat }: DrillSeat) =>
    step.about === "folds" || seat === step.seat || (step.about === "jackpot" && claims(seat));
  const rows = (seats: DrillSeat[]) => seats.map((seat) => seatRow(seat, task, rules, tick));
  const rest = round.seats.filter((seat) => !isNear(seat));
  return {
    near: h("ul.near.baize.felt", dealerRow(task, rules), rows(round.seats.filter(isNear))),
    rest: rest.length > 0 && h("ul.rest.baize.felt", { "aria-label": words.rest }, rows(rest)),
  };
}

function dealerRow({ round: { dealer, meter }, step }: Task, rules: PostedRules) {
  const money = moneyIn(rules.currency);
  const up = dealer.cards.at(-1);
  const cards = dealer.cards.map((code) => (step.about !== "folds" || code === up ? code : null));
  const { bonus, max_payout: cap } = rules;
  const posted: Record<string, (string | false | null | undefined)[]> = {
    game: [`${words.ante} ${limits(rules)}`, cap !== null && deal.cap(money(cap))],
    bonus: [
      up && deal.up(shortName(up)),
      bonus && `${t.bonus} ${money.range(bonus.min_bet, bonus.max_bet)}`,
    ],
    jackpot: [deal.meter(money(meter))],
  };
  return h(
    "li",
    single(hand(cards), step.about === "bonus" ? up : undefined),
    h(
      "p",
      h("b", deal.dealer),
      posted[step.about]?.map((line) => line && h("span", line)),
    ),
  );
}

function seatRow(
  { seat, cards, ante, call, bonus, coin, swap }: DrillSeat,
  { round, step }: Task,
  rules: PostedRules,
  tick?: (seat: number) => Child,
) {
  const spot = (name: string, amount: number) =>
    h("div.spot", stacks(amount, moneyIn(rules.currency)), name);
  const collected = step.about !== "folds" && round.folds.includes(seat);
  const opened = step.seat > 0 && (!collected || round.kept.includes(seat));
  const current = seat === step.seat;
  /** The seat being settled shows only the bet in question, so that a phone has room. */
  const shows = (bet: string) => !current || step.about === bet;
  return h(
    "li",
    { "aria-current": current && "true", "data-seat": seat },
    opened && hand(cards),
    h(
      "p",
      tick?.(seat) ?? h("b", deal.seat(seat)),
      collected && h("span", words.folded),
      hasJackpot(rules) &&
        h("span.light", { class: coin && "lit" }, coin ? words.lit : words.unlit),
      opened && swap && h("span", deal.swapped(shortName(swap.discarded), shortName(swap.drawn))),
    ),
    h(
      "div.spots",
      { class: opened && "under" },
      !collected && shows("game") && [spot(words.ante, ante), spot(words.call, call)],
      bonus > 0 && shows("bonus") && spot(t.bonus, bonus),
    ),
  );
}
