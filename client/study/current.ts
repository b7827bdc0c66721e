/** No figure is shown under other rules than those that the page was drawn for. */

import { signal } from "@preact/signals-core";
import { poll } from "../platform/poll";
import type { House, PostedRules } from "../platform/protocol";
import { request } from "../platform/transport";
import { reloadIfUpgraded } from "../platform/upgrade";
import { about } from "./subject";

/** What the house posted when it was last asked, or null if it did not answer. */
export const posted = signal<House | null>();

export const sameRules = (one: PostedRules, other: PostedRules) =>
  JSON.stringify(one) === JSON.stringify(other);

/**
 * Reloads a page that an upgrade or other rules have outdated, at a moment that loses nothing.
 * @param idle whether this is such a moment
 * @returns what to call at any other such moment
 */
export function keepCurrent(shown: PostedRules, idle = () => true) {
  let rules = shown;
  const refresh = () => (sameRules(rules, shown) ? reloadIfUpgraded() : location.reload());
  poll(async () => {
    posted.value = await request<House>(about("/api/house")).catch(() => null);
    if (!posted.value) return;
    rules = posted.value.rules;
    if (idle()) refresh();
  });
  return refresh;
}

/** The answer, if it is for the rules shown. Otherwise the page loads afresh, and this never resolves. */
export const underRules = <T extends { rules: PostedRules }>(shown: PostedRules, answer: T) =>
  new Promise<T>((resolve) =>
    sameRules(answer.rules, shown) ? resolve(answer) : location.reload(),
  );
