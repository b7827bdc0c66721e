/** Keeping on through a bad connection, and saying so meanwhile. */

import t from "#words/common";
import type { Refusal } from "../platform/transport";
import { explain, persist } from "../platform/transport";
import { showTrouble } from "./notice";

const GIVE_UP_MS = 120_000;

/** @param refusal null when the server is heard again */
export const showLine = (refusal: Refusal | null) =>
  showTrouble(!refusal ? "" : refusal.status ? `${explain(refusal)} ${t.retrying}` : t.offline);

/** For something that the player has asked for, which would surprise them if done much later. */
export async function insist<T>(ask: () => Promise<T>) {
  const deadline = performance.now() + GIVE_UP_MS;
  let troubled = false;
  try {
    return await persist(ask, (refusal) => {
      troubled = true;
      showLine(refusal);
      return performance.now() < deadline;
    });
  } finally {
    if (troubled) showLine(null);
  }
}
