/** What the host does. A command is repeated until it is answered. */

import { computed } from "@preact/signals-core";
import { commandId } from "../../platform/ids";
import type { View } from "../../platform/protocol";
import { explain, persist, request } from "../../platform/transport";
import { showRefusal } from "../../ui/notice";
import { accept, id, refreshRoom, view } from "./store";

/** Well within the five minutes after which others may act for the host. */
const ATTEND_MS = 60_000;

export type Command = { type: View["you"]["actions"][number] } & Record<string, unknown>;

/**
 * Rejects with the refusal.
 * @param table where the seat is, if the command names one
 */
export async function send(command: Command, table = id) {
  const body = { id: commandId(), ...command };
  const post = () => request<View>(`/api/tables/${table}/commands`, { body });
  const answer = await persist(post, { aloud: true });
  accept(answer);
  await refreshRoom();
  return answer;
}

/** Shows the refusal over the page, and then gives no answer. */
export function act(command: Command) {
  showRefusal("");
  return send(command).catch((error) => showRefusal(explain(error)));
}

/** Tells the room that its host is there, even from behind the big screen's tab. */
export function attend() {
  const hosting = computed(() => Boolean(view.value?.you.host && view.value.tournament));
  const speak = () => hosting.value && send({ type: "configure" }).catch(explain);
  const playWaits = () => view.value?.paused || view.value?.tournament?.state !== "playing";
  hosting.subscribe(speak);
  setInterval(() => playWaits() && speak(), ATTEND_MS);
  // A locked phone's timers stand still.
  document.addEventListener("visibilitychange", () => document.hidden || speak());
}
