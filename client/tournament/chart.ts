/** Everyone's chips over the evening. Each line ends in its player's place, and has their colour. */

import words from "#words/tournament";
import { number } from "../platform/format";
import { moneyIn } from "../platform/money";
import type { SharedResult } from "../platform/protocol";
import { roundRange } from "../ui/axis";
import { svg } from "../ui/dom";
import { box, colourOf, panel, text, token, WIDTH } from "./drawing";

const [TOP, BOTTOM, RIGHT, HEIGHT] = [44, 184, WIDTH - 34, 214];
const LABEL = 14;

export function chart({ standings, played, currency }: SharedResult) {
  const money = moneyIn(currency);
  if (!played) return null;
  const { low, high } = roundRange(standings.flatMap(({ course }) => course));
  const left = 26 + 7 * money(high).length;
  const x = (hand: number) => left + ((RIGHT - left) * hand) / played;
  const y = (chips: number) => BOTTOM - ((BOTTOM - TOP) * (chips - low)) / (high - low);
  const faint = { size: 12, fill: token("muted") };

  const lines = [...standings].reverse().map(({ seat, course, place }) =>
    svg("polyline", {
      points: course.map((chips, hand) => [x(hand), y(chips)]).join(" "),
      fill: "none",
      stroke: colourOf(seat),
      "stroke-width": place === 1 ? 3.5 : 1.8,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    }),
  );
  // Close finishers' labels push each other down, and the last must still fit.
  let above = -LABEL;
  const labels = standings.map(({ seat, place, chips }, n) => {
    const lowest = BOTTOM + 4 - LABEL * (standings.length - 1 - n);
    above = Math.min(Math.max(y(chips) + 4, above + LABEL), lowest);
    return text(number(place), RIGHT + 10, above, { bold: true, fill: colourOf(seat) });
  });

  return panel(
    "chart",
    HEIGHT,
    words.end.chart,
    box(1, 1, WIDTH - 2, HEIGHT - 2, { rx: 16, fill: token("panel"), stroke: token("line") }),
    text(words.end.chart, 16, 26, { bold: true, fill: token("gold") }),
    [low, (low + high) / 2, high].flatMap((level) => [
      box(left, y(level), RIGHT - left, 1, { fill: token("line") }),
      text(money(level), left - 8, y(level) + 4, { ...faint, anchor: "end" }),
    ]),
    text(number(0), left, HEIGHT - 12, faint),
    text(words.hands(played), RIGHT, HEIGHT - 12, { ...faint, anchor: "end" }),
    lines,
    labels,
  );
}
