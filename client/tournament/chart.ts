/**
 * Everyone's chips over the evening. At one table each line has its player's colour, and ends by
 * their badge. In a room the leaders' and the viewer's end by their names, over a faint field.
 */

import resultWords from "#words/result";
import words from "#words/tournament";
import { SEATS } from "../felt/scene";
import { number } from "../platform/format";
import { moneyIn } from "../platform/money";
import type { Finisher, SharedResult } from "../platform/protocol";
import { roundRange } from "../ui/axis";
import { svg } from "../ui/dom";
import {
  atOneTable,
  box,
  disc,
  fitting,
  inkOf,
  named,
  panel,
  plaque,
  text,
  token,
  WIDTH,
  widthOf,
} from "./drawing";

const [TOP, BOTTOM, HEIGHT] = [44, 168, 196];
const [BADGE, NAME, AXIS] = [19, 90, 62];
const LEADERS = 5;

export function chart(result: SharedResult, own?: number) {
  const { standings, played, currency } = result;
  const money = moneyIn(currency);
  if (!played) return null;
  const small = atOneTable(result);
  const followed = standings.filter(({ number }, n) => small || n < LEADERS || number === own);
  const inks = distinctInks(followed);
  const { low, high } = roundRange(standings.flatMap(({ course }) => course));
  const levels = [low, (low + high) / 2, high];
  const label = (chips: number) => (small ? money(chips) : fitting(chips, money, AXIS));
  const left = 22 + Math.max(...levels.map((level) => widthOf(label(level))));
  const right = WIDTH - (small ? 42 : NAME + 24);
  const x = (hand: number) => left + ((right - left) * hand) / played;
  const y = (chips: number) => BOTTOM - ((BOTTOM - TOP) * (chips - low)) / (high - low);
  const points = ({ course }: Finisher) =>
    course.map((chips, hand) => [x(hand).toFixed(1), y(chips).toFixed(1)]).join(" ");
  const faint = { fill: token("muted") };

  const rest = standings.filter((each) => !inks.has(each));
  const field = svg("path.pack", {
    d: rest.map((each) => `M${points(each)}`).join(""),
    fill: "none",
    stroke: token("muted"),
    "stroke-linejoin": "round",
    opacity: 0.16,
  });
  const lines = [...followed].reverse().map((each) =>
    svg("polyline", {
      points: points(each),
      fill: "none",
      stroke: inks.get(each),
      "stroke-width": each.place === 1 || (!small && each.number === own) ? 3.5 : 1.8,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    }),
  );
  // Close finishers' badges push each other down, and the last must still fit.
  let above = -BADGE;
  const richestFirst = [...followed].sort((one, other) => other.chips - one.chips);
  const badges = richestFirst.flatMap((finisher, n) => {
    const [{ chips, course }, ink] = [finisher, inks.get(finisher)];
    const lowest = BOTTOM - BADGE * (followed.length - 1 - n);
    above = Math.min(Math.max(y(chips), above + BADGE), lowest);
    const d = `M${x(course.length - 1)} ${y(chips)}H${right}L${right + 14} ${above}`;
    return [
      svg("path", { d, fill: "none", stroke: ink, "stroke-dasharray": "1 3" }),
      small
        ? disc(finisher, right + 22, above, 9)
        : named(finisher, right + 17, above + 4.5, { room: NAME, fill: ink }),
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
    levels.flatMap((level) => [
      box(left, y(level), right - left, 1, { fill: token("line") }),
      text(label(level), left - 8, y(level) + 4, { ...faint, anchor: "end" }),
    ]),
    text(number(0), left, HEIGHT - 10, faint),
    text(words.hands(played), right, HEIGHT - 10, { ...faint, anchor: "end" }),
    rest.length > 0 && field,
    lines,
    badges,
  );
}

/** Each has their seat's colour, unless someone better placed from another table has it. */
function distinctInks(people: Finisher[]) {
  const spare = SEATS.filter((seat) => !people.some((each) => each.seat === seat));
  return new Map(
    people.map((each) => {
      const first = people.find(({ seat }) => seat === each.seat) === each;
      return [each, inkOf(first ? each.seat : (spare.shift() ?? each.seat))];
    }),
  );
}
