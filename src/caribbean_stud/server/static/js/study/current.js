/** A page left open while the server is upgraded, or restarted with other rules. */

import { request } from "../api.js";
import { poll } from "../poll.js";
import { reloadIfUpgraded } from "../upgrade.js";
import { about } from "./subject.js";

/**
 * Reloads an outdated page, but only at a moment that loses nothing.
 * @param {import("../protocol.js").PostedRules} shown
 * @param {() => boolean} idle whether this is such a moment
 * @returns {() => void} to call at any other such moment
 */
export function keepCurrent(shown, idle) {
  let posted = shown;

  function refresh() {
    if (JSON.stringify(posted) === JSON.stringify(shown)) reloadIfUpgraded();
    else location.reload();
  }

  poll(async () => {
    /** @type {import("../protocol.js").House | null} */
    const house = await request(about("/api/house")).catch(() => null);
    if (!house) return;
    posted = house.rules;
    if (idle()) refresh();
  });
  return refresh;
}
