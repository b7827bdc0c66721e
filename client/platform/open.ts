/** Opening a table, in one tap that also makes a guest and takes a seat. */

import { ensureGuest } from "./guest";
import { commandId } from "./ids";
import type { TableWanted, View } from "./protocol";
import { persist, request } from "./transport";

export async function openTable(wanted: TableWanted) {
  await persist(ensureGuest, { aloud: true });
  const { id } = await persist(() => request<View>("/api/tables", { body: wanted }), {
    aloud: true,
  });
  const body = { id: commandId(), type: "sit" };
  await persist(() => request(`/api/tables/${id}/commands`, { body }), { aloud: true });
  location.assign(`/t/${id}`);
}
