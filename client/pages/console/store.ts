/** What the console knows: a table's view, for the settings, and the whole room. */

import { effect, signal } from "@preact/signals-core";
import words from "#words/table";
import { pathname } from "../../platform/address";
import { answeredAs } from "../../platform/identity";
import type { ConsoleSeat, ConsoleTable, RoomView, View } from "../../platform/protocol";
import { connect, trouble } from "../../platform/transport";
import { followRoom } from "../../tournament/room";
import { deadEnd } from "../../ui/dead-end";

export const id = pathname.split("/")[2] ?? "";
export const view = signal<View>();
export const room = signal<RoomView>();

let askAgain: (() => Promise<void>) | undefined;

export const refreshRoom = () => askAgain?.();

export function accept(heard: View) {
  if (!answeredAs(heard.you)) return;
  trouble.value = null;
  if (heard.id !== id || heard.version < (view.value?.version ?? 0)) return;
  view.value = heard;
  if (!heard.you.host || !heard.tournament) return;
  askAgain ??= followRoom(heard.tournament.id, (latest) => {
    room.value = latest;
  });
}

export const listen = () =>
  connect(id, false, {
    onView: accept,
    onBack: () => {},
    onGone: (why) => deadEnd(words.noTable, why),
  });

/** @returns a way to stop */
export const onRoom = (draw: (room: RoomView) => void) =>
  effect(() => {
    if (room.value) draw(room.value);
  });

/** Keeps a dialog up to date for as long as it is open. */
export const whileOpen = (dialog: HTMLDialogElement, draw: (room: RoomView) => void) =>
  dialog.addEventListener("close", onRoom(draw));

/** After the end, a newcomer may have the seat of an entrant who has left. */
export const entrantAt = ({ standings }: RoomView, table: ConsoleTable, sitter: ConsoleSeat) =>
  standings.find(
    (each) => each.table === table.number && each.seat === sitter.seat && each.name === sitter.name,
  );
