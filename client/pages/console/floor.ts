/** Every table with its people, and the ways to find someone among them. */

import { signal } from "@preact/signals-core";
import say from "#words/console";
import tableWords from "#words/table";
import words from "#words/tournament";
import { nameplate } from "../../felt/name";
import { nameOf } from "../../felt/scene";
import { moneyIn } from "../../platform/money";
import type { Clock, ConsoleSeat, ConsoleTable, RoomView } from "../../platform/protocol";
import { button } from "../../ui/controls";
import { fill, h, set, write } from "../../ui/dom";
import { openPerson } from "./people";
import { onChange, rowsIn } from "./rows";
import { entrantAt, onRoom } from "./store";

const HURRY_SECONDS = 5;

type Shown = { room: RoomView; table: ConsoleTable; seats: ConsoleSeat[] };
type Sitting = { room: RoomView; table: ConsoleTable; sitter: ConsoleSeat };

/** Without case or accents, and with Hangul in letters, so that half a syllable finds it. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\s/g, "")
    .toLowerCase();

const progressAt = (room: RoomView, table: ConsoleTable) => room.tables[table.number - 1];

function statusOf({ room, table, sitter }: Sitting) {
  const entrant = entrantAt(room, table, sitter);
  if (room.state === "finished" && entrant)
    return entrant.out ? words.out : moneyIn(room.currency)(entrant.chips);
  if (room.state === "playing" && entrant?.out) return words.out;
  if (sitter.awaited) return sitter.status === "deciding" ? say.status.decide : say.status.bet;
  if (sitter.away) return say.status.away;
  if (progressAt(room, table)?.stage === "settled") return say.status.played;
  if (sitter.status === "decided") return say.status.decided;
  return sitter.status === "bet" ? say.status.hasBet : "";
}

function stageOf({ room, table }: Shown) {
  const progress = progressAt(room, table);
  if (room.state !== "playing" || !progress) return say.seated(table.seats.length);
  const { stage, playing, bet, decided } = progress;
  if (stage === "betting") return say.betting(bet, playing);
  return stage === "deciding" ? say.deciding(decided, playing) : say[stage];
}

function seatView() {
  let shown: Sitting;
  const [name, status, changed] = [h("span.name"), h("span.status"), onChange()];
  const node = h(
    "button.sitter",
    { onclick: () => openPerson(shown.table, shown.sitter) },
    name,
    status,
  );
  function update(sitting: Sitting) {
    shown = sitting;
    const { sitter } = sitting;
    changed([nameOf(sitter), sitter.host], () => fill(name, nameplate(sitter)));
    write(status, statusOf(sitting));
    set(node, { "data-meaning": nameOf(sitter), "data-awaited": sitter.awaited });
  }
  return { node: h("li", node), update };
}

/** It runs on between the room's answers, which come at uneven times. */
function clockView() {
  const node = h("div.clock", { role: "timer", "aria-label": tableWords.clock });
  let [timer, known]: [number, Clock | null] = [0, null];

  function update(clock: Clock | null) {
    set(node, { hidden: !clock });
    if (clock === known) return;
    known = clock;
    clearTimeout(timer);
    if (clock) tick(performance.now() + clock.seconds_left * 1000, clock.seconds);
  }

  function tick(deadline: number, seconds: number) {
    const left = Math.max(0, (deadline - performance.now()) / 1000);
    node.classList.toggle("hurry", left <= HURRY_SECONDS);
    write(set(node, { "--left": left / seconds }), String(Math.ceil(left)));
    if (left) timer = window.setTimeout(tick, (left % 1) * 1000, deadline, seconds);
  }

  return { node, update };
}

function tableView() {
  const [title, stage, list, clock] = [h("h2"), h("p.muted.small"), h("ul"), clockView()];
  const node = h("section.panel.table", h("header", h("div", title, stage), clock.node), list);
  const draw = rowsIn<Sitting>(list, ({ sitter }) => sitter.seat, seatView);
  function update(shown: Shown) {
    const { room, table, seats } = shown;
    write(title, say.table(table.number));
    write(stage, stageOf(shown));
    clock.update(progressAt(room, table)?.clock ?? null);
    set(node, { "data-awaited": table.seats.some(({ awaited }) => awaited) });
    draw(seats.map((sitter) => ({ room, table, sitter })));
  }
  return { node, update };
}

export function floorView() {
  const [sought, onlyAwaited] = [signal(""), signal(false)];
  const search = h("input", {
    type: "search",
    autocomplete: "off",
    placeholder: say.find,
    "aria-label": say.find,
    oninput: () => {
      sought.value = plain(search.value);
    },
  });
  const filter = button("", say.onlyAwaited, () => {
    onlyAwaited.value = !onlyAwaited.value;
  });
  const [tables, none] = [h("div.tables"), h("p.muted", { role: "status" })];
  const finder = h("div.finder", search, filter);
  const draw = rowsIn<Shown>(tables, ({ table }) => table.id, tableView);

  onRoom((room) => {
    const [name, playing] = [sought.value, room.state === "playing"];
    const narrowed = onlyAwaited.value && playing;
    const fits = (each: ConsoleSeat) =>
      (each.awaited || !narrowed) && plain(nameOf(each)).includes(name);
    const shown = (room.console ?? [])
      .map((table) => ({ room, table, seats: table.seats.filter(fits) }))
      .filter(({ seats }) => seats.length);
    draw(shown);
    set(filter, { hidden: !playing, "aria-pressed": String(narrowed) });
    const why = name ? say.notFound : narrowed ? say.nobodyAwaited : say.empty;
    write(none, shown.length ? say.tapName : why);
  });

  return [finder, none, tables];
}
