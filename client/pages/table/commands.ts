/** What the player does at the table. A command is repeated until it is answered. */

import { wentBack } from "../../felt/scene";
import { ensureGuest } from "../../platform/guest";
import { commandId } from "../../platform/ids";
import type { View } from "../../platform/protocol";
import { explain, persist, Refusal, request } from "../../platform/transport";
import { showRefusal } from "../../ui/notice";
import { table } from "./store";
import { witness } from "./witness";

export type Command = { type: View["you"]["actions"][number] } & Record<string, unknown>;

const path = `/api/tables/${table.id}`;

/** Rejects with the refusal. */
export async function send(command: Command) {
  if (table.view.you.name === null) {
    await persist(ensureGuest, { aloud: true });
    table.reopen(); // the old socket knows only a stranger
  }
  witness.acts();
  const [body, meantFor] = [{ id: commandId(), ...command }, table.view];
  let doubtful = table.isBroken();
  async function post() {
    // During a gap the player may have been signed out, or the table restored from a backup.
    if (doubtful && wentBack(meantFor, await refresh()))
      throw new Refusal(409, { code: "restored" });
    doubtful = true;
    return request<View>(`${path}/commands`, { body });
  }
  table.accept(await persist(post, { aloud: true }));
}

/** Shows the refusal over the page. */
export function act(command: Command) {
  showRefusal("");
  return send(command).catch((error) => showRefusal(explain(error)));
}

export async function refresh() {
  const view = await request<View>(path);
  table.accept(view);
  return view;
}
