/** Everyone's chips over the evening. Each line has its player's colour, and ends by their badge. */

import resultWords from "#words/result";
import words from "#words/tournament";
import { number } from "../platform/format";
import { moneyIn } from "../platform/money";
import type { SharedResult } from "../platform/protocol";
import { roundRange } from "../ui/axis";
import { svg } from "../ui/dom";
import { box, disc, inkOf, panel, plaque, text, token, WIDTH, widthOf } from "./drawing";

const [TOP, BOTTOM, RIGHT, HEIGHT] = [44, 168, WIDTH - 42, 196];
const BADGE = 19;

export function chart({ standings, played, currency }: SharedResult) {
  const money = moneyIn(currency);
  if (!played) return null;
  const { low, high } = roundRange(standings.flatMap(({ course }) => course));
  const left = 22 + widthOf(money(high));
  const x = (hand: number) => left + ((RIGHT - left) * hand) / played;
  const y = (chips: number) => BOTTOM - ((BOTTOM - TOP) * (chips - low)) / (high - low);
  const faint = { fill: token("muted") };

  const lines = [...standings].reverse().map(({ seat, course, place }) =>
    svg("polyline", {
      points: course.map((chips, hand) => [x(hand), y(chips)]).join(" "),
      fill: "none",
      stroke: inkOf(seat),
      "stroke-width": place === 1 ? 3.5 : 1.8,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    }),
  );
  // Close finishers' badges push each other down, and the last must still fit.
  let above = -BADGE;
  const richestFirst = [...standings].sort((one, other) => other.chips - one.chips);
  const badges = richestFirst.flatMap((finisher, n) => {
    const { seat, chips, course } = finisher;
    const lowest = BOTTOM - BADGE * (standings.length - 1 - n);
    above = Math.min(Math.max(y(chips), above + BADGE), lowest);
    const d = `M${x(course.length - 1)} ${y(chips)}H${RIGHT}L${RIGHT + 14} ${above}`;
    return [
      svg("path", { d, fill: "none", stroke: inkOf(seat), "stroke-dasharray": "1 3" }),
      disc(finisher, RIGHT + 22, above, 9),
    ];
  });

  return panel(
    "chart",
    HEIGHT,
    resultWords.end.chart,
    plaque(HEIGHT),
    text(resultWords.end.chart, 14, 25, {
      size: 15,
      bold: true,
      font: "display",
      fill: token("gold"),
    }),
    [low, (low + high) / 2, high].flatMap((level) => [
      box(left, y(level), RIGHT - left, 1, { fill: token("line") }),
      text(money(level), left - 8, y(level) + 4, { ...faint, anchor: "end" }),
    ]),
    text(number(0), left, HEIGHT - 10, faint),
    text(words.hands(played), RIGHT, HEIGHT - 10, { ...faint, anchor: "end" }),
    lines,
    badges,
  );
}
