/** The room's top ten, who slide to their new places after each hand. */

import words from "#words/screen";
import tournamentWords from "#words/tournament";
import { number, tone } from "../../platform/format";
import { moneyIn } from "../../platform/money";
import type { RoomEntrant, RoomView } from "../../platform/protocol";
import { ladder } from "../../tournament/ladder";
import { fill, h, stillness, write } from "../../ui/dom";

const LISTED = 10;
const SLIDE = { duration: 1200, easing: "ease-in-out" };

export function leadersView() {
  const [title, list, rest] = [h("h2"), h("div.rungs"), h("p.muted")];
  const node = h("section.leaders", title, list, rest);
  let shown: RoomView | undefined;
  /** The standings a hand earlier. */
  let earlier: RoomEntrant[] = [];

  function update(room: RoomView) {
    const { standings, played } = room;
    const before = shown?.standings ?? standings;
    if (played === shown?.played && JSON.stringify(before) === JSON.stringify(standings)) return;
    // Everyone starts first, so the first hand has no falls.
    if (played !== shown?.played) earlier = shown?.played && played > shown.played ? before : [];
    shown = room;

    const top = standings.slice(0, LISTED);
    const rungs = ladder(top, null, moneyIn(room.currency));
    fill(list, rungs);
    top.forEach((each, row) => {
      const same = (other: RoomEntrant) => other.number === each.number;
      const rung = rungs.children[row];
      rung?.append(climb((earlier.find(same) ?? each).place - each.place));
      const from = Math.min(before.findIndex(same), LISTED);
      if (from === row || stillness.matches) return;
      rung?.animate({ transform: [`translateY(${(from - row) * 100}%)`, "none"] }, SLIDE);
    });
    const last = top.at(-1)?.place;
    const level = standings.slice(LISTED).filter(({ place }) => place === last).length;
    const stillIn = standings.filter(({ out }) => !out).length;
    write(title, played ? words.leaders(played) : words.allLevel);
    write(
      rest,
      level
        ? words.alsoPlaced(level, tournamentWords.place(last))
        : words.stillIn(stillIn, standings.length),
    );
  }

  return { node, update };
}

const climb = (places: number) =>
  h(
    "span.climb",
    { class: tone(places) },
    places !== 0 && `${places > 0 ? "▲" : "▼"}${number(Math.abs(places))}`,
  );
