/** All that the home page knows. */

import { computed, signal } from "@preact/signals-core";
import words from "#words/home";
import { whoAmI } from "../../platform/guest";
import type { House, Me } from "../../platform/protocol";
import { recall } from "../../platform/storage";
import { Refusal, request } from "../../platform/transport";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { tellMissed } from "../../player/missed";
import { tellDeparted } from "../../player/return";

/** The server's own. */
export const currency = signal<string>();
export const wantsWon = signal(recall("won", false));
export const offersWon = computed(() => words.won.offered && currency.value !== "KRW");
export const preset = computed(() => (offersWon.value && wantsWon.value ? "won" : null));
/** The table that Play would open, and the player. They change together, as does their money. */
export const visit = signal<House & { preset: string | null; me: Me | null }>();
/** The id of a table to go back to. */
export const wayBack = signal("");
export const opening = signal(false);

export async function refresh() {
  const asked = preset.value;
  const [house, chosen, me] = await Promise.all([
    request<House>("/api/house"),
    asked ? request<House>(`/api/house?preset=${asked}`) : null,
    whoAmI(),
  ]);
  if (opening.value || asked !== preset.value) return; // on the way to a table, or out of date
  reloadIfUpgraded();
  currency.value = house.rules.currency;
  visit.value = { ...((preset.value && chosen) || house), preset: preset.value, me };
  tellDeparted(me?.name ?? null);
  if (!me) return;
  wayBack.value = me.wallets.flatMap(({ tables }) => tables)[0] ?? (await lastTable());
  await tellMissed();
}

/** Where this browser last sat, if this casino has such a table. */
async function lastTable() {
  const id = recall("table", "");
  try {
    if (id) await request(`/api/tables/${id}`);
    return id;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_such_table") return "";
    throw error;
  }
}
