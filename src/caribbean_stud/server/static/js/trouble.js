/** Keeping on through a bad connection, and saying so meanwhile. */

import { explain, persist } from "./api.js";
import { showTrouble } from "./banner.js";
import { t } from "./words.js";

const GIVE_UP_MS = 120_000;

/** @param {import("./api.js").Refusal | null} refusal null when the server is heard again */
export const showLine = (refusal) =>
  showTrouble(!refusal ? "" : refusal.status ? `${explain(refusal)} ${t.retrying}` : t.offline);

/**
 * For something that the player has asked for, which would surprise them if done much later.
 * @template T
 * @param {() => Promise<T>} ask
 */
export async function insist(ask) {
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
