/** A tournament's whole room, which no table's socket tells of. */

import { poll } from "../platform/poll";
import type { RoomView } from "../platform/protocol";
import { request } from "../platform/transport";

const EVERY_MS = 1000;

/** @param screen to know only what a spectator may, whoever is signed in */
export const askRoom = (id: string, screen = false) =>
  request<RoomView>(`/api/tournaments/${id}${screen ? "?screen=true" : ""}`);

/**
 * For the few pages that watch every table. A failure is left to the table's own line to report.
 * @returns a way to ask at once
 */
export function followRoom(id: string, heard: (room: RoomView) => void, screen = false) {
  let [asked, answered] = [0, 0];
  const refresh = poll(async () => {
    const nth = ++asked;
    const room = await askRoom(id, screen).catch(() => null);
    if (!room || nth < answered) return;
    answered = nth;
    heard(room);
  }, EVERY_MS);
  refresh();
  return refresh;
}
