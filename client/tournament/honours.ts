/** A line for each honour that somebody earned. */

import t from "#words/common";
import words from "#words/result";
import { shortName } from "../felt/card";
import { nameOf } from "../felt/scene";
import { moneyIn } from "../platform/money";
import type { Honours, SharedResult } from "../platform/protocol";
import {
  atOneTable,
  box,
  disc,
  named,
  panel,
  plaque,
  text,
  token,
  WIDTH,
  widthOf,
} from "./drawing";

const [EDGE, HEIGHT, BADGE] = [14, 53, 22];
const SPELT = 4 * BADGE;
const say = words.honours;

export function honours(
  { best_hand: hand, biggest_win: win, luckiest, best_decisions: wise }: Honours,
  result: SharedResult,
) {
  const money = moneyIn(result.currency);
  const earned = [
    hand && {
      ...hand,
      title: `${say.best_hand} · ${t.categories[hand.category]}`,
      feat: hand.cards.map(shortName).join(" "),
    },
    win && { ...win, title: say.biggest_win, feat: money.signed(win.amount) },
    luckiest && {
      ...luckiest,
      title: say.luckiest,
      feat: say.luck(money.signed(Math.round(luckiest.amount / money.unit) * money.unit)),
    },
    wise && { ...wise, title: say.best_decisions, feat: say.right(wise.right, wise.decisions) },
  ].filter((each) => each !== null);
  if (!earned.length) return null;

  const holders = (numbers: number[]) =>
    result.standings.filter(({ number }) => numbers.includes(number));
  const said = earned.map(
    ({ title, seats, feat }) => `${title}: ${holders(seats).map(nameOf).join(", ")}, ${feat}`,
  );
  const height = earned.length * HEIGHT + 4;
  return panel(
    "honours",
    height,
    said.join(". "),
    plaque(height),
    earned.flatMap(({ title, seats, feat }, n) => {
      const [y, all] = [2 + n * HEIGHT, holders(seats)];
      const across = WIDTH - 2 * EDGE - widthOf(feat) - 8;
      // Many who share one are known by their badges alone, or in a room by the best placed.
      const counted = across / all.length <= SPELT && all.length > 1 && !atOneTable(result);
      const people = counted ? all.slice(0, 1) : all;
      const room = across / people.length;
      const within = (name: string) => (counted ? say.shared(name, all.length - 1) : name);
      return [
        n > 0 && box(EDGE, y, WIDTH - 2 * EDGE, 1, { fill: token("line") }),
        text(title, EDGE, y + 19, { bold: true, font: "display", fill: token("gold") }),
        ...people.flatMap((person, nth) => {
          const spelt = room > SPELT;
          const x = EDGE + nth * (spelt ? room : Math.min(room, BADGE));
          return [
            disc(person, x + 9, y + 36, 9),
            spelt && named(person, x + BADGE, y + 41, { size: 15, room: room - BADGE - 4, within }),
          ];
        }),
        text(feat, WIDTH - EDGE, y + 41, { anchor: "end" }),
      ];
    }),
  );
}
