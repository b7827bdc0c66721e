/** Before the start: the event, the way in, and the names as they arrive. */

import resultWords from "#words/result";
import words from "#words/screen";
import { nameplate } from "../../felt/name";
import type { RoomEntrant, RoomView, View } from "../../platform/protocol";
import { heading } from "../../tournament/roll";
import { fill, h, set, write } from "../../ui/dom";

/** More could not be read across a room, so the earliest make way. */
const MOST_NAMES = 48;
/** The most names for one, two and three columns. */
const COLUMNS_HOLD = [4, 14, 30];

export function lobbyView() {
  const [title, door, count] = [
    h("div.marquee"),
    h("div.door"),
    h("h2", { "aria-live": "polite" }),
  ];
  const [list, earlier] = [h("ul.roll"), h("p")];
  const closed = h("div.closed", h("h2", words.closed), h("p", words.askHost));
  const node = h("div.lobby", title, door, h("div.gathered", count, h("div.names", list), earlier));
  /** In order of arrival. Whoever gives a new name arrives again, to see that it has been heard. */
  const arrivals = new Map<string, HTMLElement>();

  function update(view: View, room: RoomView | undefined, poster: Element) {
    const [sign, way] = [heading(view), view.tournament?.door_closed ? closed : poster];
    if (sign.textContent !== title.textContent) fill(title, sign);
    set(title, { "--letters": sign.querySelector("h1")?.textContent?.length });
    if (door.firstChild !== way) fill(door, way);
    if (room?.state === "waiting") callRoll(room.standings);
  }

  function callRoll(people: RoomEntrant[]) {
    const keyOf = ({ number, name, mark, bot }: RoomEntrant) => [number, mark, bot, name].join();
    const here = new Map(people.map((each) => [keyOf(each), each]));
    for (const [key, tag] of arrivals) {
      if (here.has(key)) continue;
      tag.remove();
      arrivals.delete(key);
    }
    for (const [key, each] of here) {
      if (!arrivals.has(key)) arrivals.set(key, h("li", h("span.name", nameplate(each))));
    }
    const tags = [...arrivals.values()].reverse();
    const shown = tags.slice(0, MOST_NAMES);
    for (const tag of tags.slice(MOST_NAMES)) tag.remove();
    // A name that is put in again would make its entrance again.
    shown.forEach((tag, n) => {
      if (list.children[n] !== tag) list.insertBefore(tag, list.children[n] ?? null);
    });
    const columns = 1 + COLUMNS_HOLD.filter((most) => shown.length > most).length;
    const rows = Math.ceil(shown.length / columns) || 1;
    set(list, { "--columns": columns, "--rows": rows, "data-single": columns === 1 });
    write(count, tags.length ? resultWords.end.players(tags.length) : words.empty);
    write(earlier, tags.length > MOST_NAMES ? resultWords.end.more(tags.length - MOST_NAMES) : "");
  }

  return { node, update };
}
