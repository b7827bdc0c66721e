/** Opening a table, in one tap that also makes a guest and takes a seat. */

import { request } from "./api.js";
import { ensureGuest } from "./guest.js";
import { commandId } from "./ids.js";
import { insist } from "./trouble.js";

/** @param {import("./protocol.js").TableWanted} wanted */
export async function openTable(wanted) {
  await insist(ensureGuest);
  const { id } = await insist(() => request("/api/tables", { body: wanted }));
  const body = { id: commandId(), type: "sit" };
  await insist(() => request(`/api/tables/${id}/commands`, { body }));
  location.assign(`/t/${id}`);
}
