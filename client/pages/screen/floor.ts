/** In the felt's place when there are several tables: the whole room's hand, and its race. */

import words from "#words/screen";
import tableWords from "#words/table";
import tournamentWords from "#words/tournament";
import { clockView } from "../../felt/clock";
import { number } from "../../platform/format";
import type { Clock, RoomView, TableProgress, View } from "../../platform/protocol";
import { fill, h, set, write } from "../../ui/dom";
import { leadersView } from "./leaders";
import { momentView } from "./moment";

/** Answers take different times to arrive. Following each would make the clock stutter. */
const DRIFT_MS = 700;
const TABLES_ABREAST = 10;
/** So many have room for more than a number. */
const TABLES_SPELT = 5;

export function floorView() {
  const [name, hand, call] = [h("bdi"), h("h2"), h("p.call", { role: "status" })];
  const [clock, leaders, moment] = [clockView(), leadersView(), momentView()];
  const tallies = [tally("bet"), tally("decided")];
  const tables = h("ol.tables");
  const node = h(
    "main.floor",
    { hidden: true },
    h("header", h("h1", name), hand),
    h(
      "section.action",
      h("div.dial", clock.node),
      call,
      tallies.map((each) => each.node),
      tables,
    ),
    moment.node,
    leaders.node,
  );
  let deadline = 0;

  function keepTime(view: View, running: Clock | null) {
    const due = running ? performance.now() + running.seconds_left * 1000 : 0;
    if (Math.abs(due - deadline) < DRIFT_MS) return;
    deadline = due;
    clock.update({ ...view, clock: running });
  }

  /** @param told the room as it may be shown, which is behind `room` during a showdown */
  function update(view: View, room: RoomView, told: RoomView) {
    const { paused, hands } = room;
    const title = room.name ?? tournamentWords.name;
    const current = Math.min(room.played + (room.result ? 0 : 1), hands);
    // The room waits for its slowest tables, so theirs is the stage and the clock.
    const stage = (["betting", "deciding"] as const).find((each) =>
      room.tables.some((table) => table.stage === each),
    );
    const [longest = null] = room.tables
      .flatMap((table) => (table.stage === stage && table.clock ? [table.clock] : []))
      .sort((one, other) => other.seconds_left - one.seconds_left);
    const calls = { betting: words.bets, deciding: words.decide, over: words.lastCards };

    node.classList.toggle("paused", paused);
    node.classList.toggle("over", room.result !== null);
    write(set(name, { "--letters": title.length }), title);
    hand.classList.toggle("last", current === hands);
    write(
      hand,
      current === hands ? tournamentWords.lastHand : tournamentWords.hand(current, hands),
    );
    write(call, paused ? tableWords.paused : calls[stage ?? "over"]);
    keepTime(view, paused ? null : longest);
    for (const each of tallies) each.update(room.tables);
    const rows = Math.ceil(room.tables.length / TABLES_ABREAST);
    set(tables, { "--columns": Math.ceil(room.tables.length / rows), "data-rows": rows });
    fill(
      tables,
      room.tables.map((each) => miniature(each, room.tables.length <= TABLES_SPELT)),
    );
    moment.update(told, told.played < room.played);
    leaders.update(told);
  }

  return { node, update };
}

function tally(step: "bet" | "decided") {
  const count = h("b");
  const node = h("p.tally", { "data-step": step }, h("span", words[step]), h("span.gauge"), count);

  function update(tables: TableProgress[]) {
    const sum = (key: typeof step | "playing") => tables.reduce((all, at) => all + at[key], 0);
    set(node, { "--done": sum(step) / (sum("playing") || 1) });
    write(count, `${number(sum(step))} / ${number(sum("playing"))}`);
  }

  return { node, update };
}

/** A table from above, with a lamp for each player in the tallies' colours. */
const miniature = (
  { number: table, stage, playing, bet, decided }: TableProgress,
  spelt: boolean,
) =>
  h(
    "li",
    { "data-stage": stage },
    spelt ? h("b.spelt", words.table(table)) : h("b", number(table)),
    h(
      "span.lamps",
      { role: "img", "aria-label": words.stages[stage] },
      Array.from({ length: playing }, (_, n) =>
        h("span", { "data-step": n < decided ? "decided" : n < bet && "bet" }),
      ),
    ),
  );
