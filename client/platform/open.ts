/** Opening a table, in one tap that also makes a guest and takes a seat. */

import { openPath } from "./address";
import { choosePreset } from "./currency";
import { ensureGuest } from "./guest";
import { commandId } from "./ids";
import type { TableWanted, View } from "./protocol";
import { recall, remember } from "./storage";
import { persist, request } from "./transport";

/** @param invite whether the table is to open on its invitation */
export async function openTable(wanted: TableWanted, { invite = false } = {}) {
  await persist(ensureGuest, { aloud: true });
  const { id } = await persist(() => request<View>("/api/tables", { body: wanted }), {
    aloud: true,
  });
  const body = { id: commandId(), type: "sit" };
  await persist(() => request(`/api/tables/${id}/commands`, { body }), { aloud: true });
  if (!wanted.rules) choosePreset(wanted.preset);
  if (invite) remember("inviting", id);
  openPath(`/t/${id}`);
}

/** True once, for a table that was opened for friends. */
export function takeInviting(id: string) {
  const inviting = recall("inviting", "") === id;
  if (inviting) remember("inviting", null);
  return inviting;
}
