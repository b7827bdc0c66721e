/** A hand's standings arrive while the last table's phones are still turning its cards. */

import type { RoomView } from "../../platform/protocol";

/** About as long as a full table's showdown, and as the one that lingers before the podium. */
const [SHOWDOWN_MS, LAST_SHOWDOWN_MS] = [7000, 9000];

/** @returns a function from each answer about the room to the newest that spoils nothing */
export function createSuspense() {
  let held: { room: RoomView; due: number }[] = [];
  let told: RoomView | undefined;
  let heardAt = 0;

  return (room: RoomView) => {
    const now = performance.now();
    // A pause stops the phones' showdown too.
    if (room.paused) for (const each of held) each.due += now - heardAt;
    heardAt = now;
    const { played } = held.at(-1)?.room ?? told ?? room;
    if (room.played < played) held = [];
    if (room.played > played) {
      held.push({ room, due: now + (room.result ? LAST_SHOWDOWN_MS : SHOWDOWN_MS) });
    }
    while (held[0] && held[0].due <= now) told = held.shift()?.room;
    if (!held.length || !told) told = room;
    return told;
  };
}
