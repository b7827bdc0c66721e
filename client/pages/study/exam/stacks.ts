/** Chips to be counted: a stack for each denomination, and never a total. */

import words from "#words/exam";
import { chip, smallestChip } from "../../../felt/chip";
import { type Money, moneyIn } from "../../../platform/money";
import type { PostedRules } from "../../../platform/protocol";
import { h } from "../../../ui/dom";

/** With these no stack is more than four high. */
const FACES = [1, 5, 25, 100, 500];
const THOUSANDS = [1, 1e3, 1e6, 1e9, 1e12];
const IN_THE_TRAY = 8;

const denominations = (money: Money) =>
  THOUSANDS.flatMap((scale) => FACES.map((face) => face * scale * smallestChip(money)));

const divisor = (one: number, other: number): number => (other ? divisor(other, one % other) : one);

/** With a chip of small change, at a table whose bets need one. */
export function trayOf({ currency, ante_step, bonus }: PostedRules) {
  const money = moneyIn(currency);
  const change = [ante_step, bonus?.min_bet ?? 0].reduce(divisor, smallestChip(money));
  return [...new Set([change, ...denominations(money).slice(0, IN_THE_TRAY)])];
}

export function stacks(amount: number, money: Money) {
  const counted: [worth: number, count: number][] = [];
  let left = amount;
  for (const worth of denominations(money).reverse()) {
    if (left >= worth) counted.push([worth, Math.floor(left / worth)]);
    left %= worth;
  }
  if (left) counted.push([left, 1]);
  const name = counted.map(([worth, count]) => words.chips(count, money(worth))).join(", ");
  return h(
    "span.stacks",
    { role: "img", "aria-label": name || words.noChips },
    counted.map(([worth, count]) => {
      const top = chip(worth, money);
      const below = Array.from({ length: count - 1 }, (_, at) => h("i", { "--height": at }));
      const clay = top.style.getPropertyValue("--clay");
      return h("span.counted", { "--clay": clay, "--height": count - 1 }, below, top);
    }),
  );
}
