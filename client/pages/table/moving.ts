/** A tournament has one invite for all its tables, so a player may open another than their own. */

import { remember } from "../../platform/storage";
import { persist } from "../../platform/transport";
import { askRoom } from "../../tournament/room";
import { table } from "./store";

/** It never settles, so that nothing is offered again while the next page loads. */
export function goToTable(id: string) {
  remember("table", id);
  location.replace(`/t/${id}`);
  return new Promise<never>(() => {});
}

/** Asks once a stage, and on coming back, since they may have sat down in another tab. */
export function seekOwnTable() {
  let askedIn: string | undefined;
  table.returns.subscribe(() => {
    askedIn = undefined;
  });
  table.onView(async ({ tournament, you }) => {
    if (!tournament || tournament.state === askedIn) return;
    askedIn = tournament.state;
    if (you.name === null || you.seat !== null || you.left_out === "removed") return;
    const room = await persist(() => askRoom(tournament.id)).catch(() => null);
    if (room?.your_table && room.your_table !== table.id) goToTable(room.your_table);
  });
}
