/** The first three on their steps, and everyone else below. */

import t from "#words/common";
import words from "#words/tournament";
import { nameOf } from "../felt/scene";
import { day, number } from "../platform/format";
import { type Money, moneyIn } from "../platform/money";
import type { Finisher, SharedResult } from "../platform/protocol";
import { svg } from "../ui/dom";
import { box, colourOf, panel, text, token, WIDTH } from "./drawing";

const FLOOR = 290;
const STEP = 124;
const ROW = 30;
const MIDDLE = WIDTH / 2;
const METALS = ["gold", "silver", "bronze"];
const CUP =
  "M-15-44h30v14a15 15 0 0 1-11 14.500V-7h8v7h-24v-7h8v-8.500A15 15 0 0 1-15-30zM-15-40h-9c0 11 3 16 11 17l-1-3c-4-1-6-5-6.500-11H-15zM15-40h9c0 11-3 16-11 17l1-3c4-1 6-5 6.500-11H15z";

export function headline({ standings: [first, second] }: SharedResult) {
  if (!first || !second) return words.end.over;
  return second.place === 1 ? words.end.shared : words.end.wins(nameOf(first));
}

export function podium(result: SharedResult) {
  const money = moneyIn(result.currency);
  const { standings, played, at } = result;
  const [top, rest] = [standings.slice(0, 3), standings.slice(3)];
  const middles = top.length === 2 ? [STEP / 2, -STEP / 2] : [0, -STEP, STEP];
  const height = FLOOR + 14 + rest.length * ROW + (rest.length ? 10 : 0);
  const about = [t.game, words.hands(played), day(at)].join(" · ");
  const said = standings.map(
    (each) => `${words.place(each.place)} ${nameOf(each)} ${money(each.chips)}`,
  );
  return panel(
    "podium",
    height,
    said.join(", "),
    svg(
      "radialGradient",
      { id: "spotlight", cy: 0.4, r: 0.75 },
      ["felt-lit", "felt", "felt-deep"].map((name, n) =>
        svg("stop", { offset: n / 2, "stop-color": token(name) }),
      ),
    ),
    box(1, 1, WIDTH - 2, height - 2, {
      rx: 16,
      fill: "url(#spotlight)",
      stroke: token("gold-deep"),
    }),
    confetti(),
    text(about, MIDDLE, 27, { size: 13, fill: token("felt-muted"), anchor: "middle", room: 370 }),
    text(headline(result), MIDDLE, 61, {
      size: 29,
      fill: token("gold-lit"),
      bold: true,
      anchor: "middle",
      room: 370,
    }),
    top.flatMap((each, n) => step(each, MIDDLE + (middles[n] ?? 0), money)),
    box(12, FLOOR, WIDTH - 24, 3, { rx: 1.5, fill: token("gold-deep") }),
    rest.flatMap((each, n) => row(each, FLOOR + 12 + n * ROW, money)),
  );
}

function step(finisher: Finisher, x: number, money: Money) {
  const { place, chips, seat } = finisher;
  const [top, metal] = [FLOOR - 132 + place * 20, token(METALS[place - 1] ?? "")];
  const centred = { anchor: "middle", bold: true, room: STEP - 14 };
  const cup = {
    d: CUP,
    fill: metal,
    transform: `translate(${x} ${top - 36}) scale(${1.5 - place * 0.25})`,
  };
  return [
    svg("path", cup),
    text(nameOf(finisher), x, top - 13, { ...centred, size: 17, fill: colourOf(seat) }),
    box(x - STEP / 2 + 2, top, STEP - 4, FLOOR - top, { fill: token("shade") }),
    box(x - STEP / 2 + 2, top, STEP - 4, 5, { fill: metal }),
    text(number(place), x, top + 39, { ...centred, size: 30, fill: metal }),
    text(money(chips), x, top + 60, { ...centred, size: 17 }),
  ];
}

function row(finisher: Finisher, y: number, money: Money) {
  const { place, chips, seat, out } = finisher;
  const has = out ? `${words.out} · ${money(chips)}` : money(chips);
  return [
    box(16, y, WIDTH - 32, ROW - 3, { rx: 6, fill: token("shade") }),
    text(number(place), 32, y + 19, { size: 15, bold: true, anchor: "middle" }),
    text(nameOf(finisher), 50, y + 19, { size: 15, bold: true, fill: colourOf(seat), room: 190 }),
    text(has, WIDTH - 26, y + 19, { size: 15, anchor: "end", room: 125 }),
  ];
}

/** Scattered by a formula, so that everyone's picture is the same. It keeps clear of the names. */
const confetti = () =>
  Array.from({ length: 34 }, (_, n) => {
    const [x, y] = [14 + ((n * 151) % 372), 72 + ((n * 37) % 56)];
    const turned = {
      fill: colourOf(1 + (n % 7)),
      opacity: 0.7,
      transform: `rotate(${n * 53} ${x} ${y})`,
    };
    return Math.abs(x - MIDDLE) > 40 && box(x, y, 6, 2.5, turned);
  });
