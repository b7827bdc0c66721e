/** Opening a table, in one tap that also makes a guest and takes a seat. */

import { insist } from "../ui/trouble";
import { ensureGuest } from "./guest";
import { commandId } from "./ids";
import type { TableWanted } from "./protocol";
import { request } from "./transport";

export async function openTable(wanted: TableWanted) {
  await insist(ensureGuest);
  const { id } = await insist(() => request("/api/tables", { body: wanted }));
  const body = { id: commandId(), type: "sit" };
  await insist(() => request(`/api/tables/${id}/commands`, { body }));
  location.assign(`/t/${id}`);
}
