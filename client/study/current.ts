/** A page left open while the server is upgraded, or restarted with other rules. */

import { poll } from "../platform/poll";
import type { House, PostedRules } from "../platform/protocol";
import { request } from "../platform/transport";
import { reloadIfUpgraded } from "../platform/upgrade";
import { about } from "./subject";

/**
 * Reloads an outdated page, but only at a moment that loses nothing.
 * @param idle whether this is such a moment
 * @returns to call at any other such moment
 */
export function keepCurrent(shown: PostedRules, idle: () => boolean): () => void {
  let posted = shown;

  function refresh() {
    if (JSON.stringify(posted) === JSON.stringify(shown)) reloadIfUpgraded();
    else location.reload();
  }

  poll(async () => {
    const house: House | null = await request(about("/api/house")).catch(() => null);
    if (!house) return;
    posted = house.rules;
    if (idle()) refresh();
  });
  return refresh;
}
