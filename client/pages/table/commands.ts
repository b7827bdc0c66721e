/** What the player does at the table. A command is repeated until it is answered. */

import { wentBack } from "../../felt/scene";
import { ensureGuestNamed, suggestName } from "../../platform/guest";
import { commandId } from "../../platform/ids";
import type { View } from "../../platform/protocol";
import { explain, persist, Refusal, request } from "../../platform/transport";
import { showRefusal } from "../../ui/notice";
import { goToTable } from "./moving";
import { table } from "./store";
import { witness } from "./witness";

export type Command = { type: View["you"]["actions"][number] } & Record<string, unknown>;

const path = `/api/tables/${table.id}`;

/**
 * Rejects with the refusal.
 * @param name for a stranger, whom this makes a guest
 */
export async function send(command: Command, name = suggestName()) {
  if (table.view.you.name === null) {
    await persist(() => ensureGuestNamed(name), { aloud: true });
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
  const answer = await persist(post, { aloud: true });
  // In a room, a command is answered by the table that it belongs to.
  if (answer.id === table.id) table.accept(answer);
  else if (command.type === "sit") await goToTable(answer.id);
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
