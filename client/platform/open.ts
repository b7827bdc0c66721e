/** Opening a table, in one tap that also makes a guest and takes a seat. */

import { openPath } from "./address";
import { choosePreset } from "./currency";
import { ensureGuest } from "./guest";
import { commandId } from "./ids";
import type { TableWanted, View } from "./protocol";
import { recall, remember } from "./storage";
import { persist, request } from "./transport";

/**
 * @param invite whether the table is to open on its invitation
 * @param playing false for a host who takes no seat, and goes to the console
 */
export async function openTable(wanted: TableWanted, { invite = false, playing = true } = {}) {
  await persist(ensureGuest, { aloud: true });
  const { id } = await persist(() => request<View>("/api/tables", { body: wanted }), {
    aloud: true,
  });
  const body = { id: commandId(), type: "sit" };
  const sit = () => request(`/api/tables/${id}/commands`, { body });
  if (playing) await persist(sit, { aloud: true });
  if (!wanted.rules) choosePreset(wanted.preset);
  if (invite) remember("inviting", id);
  if (!playing) remember("table", id); // the home page leads back to it
  openPath(playing ? `/t/${id}` : consolePath(id));
}

export const consolePath = (tournament: string) => `/t/${tournament}/host`;

/** True once, for a table that was opened for friends. */
export function takeInviting(id: string) {
  const inviting = recall("inviting", "") === id;
  if (inviting) remember("inviting", null);
  return inviting;
}
