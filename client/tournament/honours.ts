/** A tile for each honour that somebody earned. */

import t from "#words/common";
import words from "#words/tournament";
import { shortName } from "../felt/card";
import { nameOf } from "../felt/scene";
import { moneyIn } from "../platform/money";
import type { Honours, SharedResult } from "../platform/protocol";
import { box, colourOf, panel, text, token, WIDTH } from "./drawing";

const [GAP, HEIGHT] = [8, 80];
const TILE = (WIDTH - GAP) / 2;
const say = words.honours;

export function honours(
  { best_hand: hand, biggest_win: win, luckiest, best_decisions: wise }: Honours,
  result: SharedResult,
) {
  const money = moneyIn(result.currency);
  const tiles = [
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
  ].filter((tile) => tile !== null);
  if (!tiles.length) return null;

  const names = (seats: number[]) =>
    result.standings
      .filter(({ seat }) => seats.includes(seat))
      .map(nameOf)
      .join(", ");
  const room = TILE - 24;
  return panel(
    "honours",
    Math.ceil(tiles.length / 2) * (HEIGHT + GAP) - GAP,
    tiles.map(({ title, seats, feat }) => `${title}: ${names(seats)}, ${feat}`).join(". "),
    tiles.flatMap(({ title, seats, feat }, n) => {
      const [x, y] = [(n % 2) * (TILE + GAP), Math.floor(n / 2) * (HEIGHT + GAP)];
      const fill = seats.length > 1 ? token("text") : colourOf(seats[0] ?? 0);
      return [
        box(x + 1, y + 1, TILE - 2, HEIGHT - 2, {
          rx: 12,
          fill: token("panel"),
          stroke: token("line"),
        }),
        text(title, x + 12, y + 22, { size: 13, bold: true, fill: token("gold"), room }),
        text(names(seats), x + 12, y + 45, { size: 17, bold: true, fill, room }),
        text(feat, x + 12, y + 66, { room }),
      ];
    }),
  );
}
