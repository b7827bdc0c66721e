/** All that the home page knows. */

import { computed, signal } from "@preact/signals-core";
import { chosenCurrency, type Table, tableIn } from "../../platform/currency";
import { whoAmI } from "../../platform/guest";
import type { House, Me, TableWanted, View } from "../../platform/protocol";
import { recall } from "../../platform/storage";
import { Refusal, request } from "../../platform/transport";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { tellMissed } from "../../player/missed";
import { tellDeparted } from "../../player/return";

/** The server's own. */
export const currency = signal<string>();
/** The one that Play opens. */
export const table = computed(() => tableIn(chosenCurrency.value, currency.value));
/** What that table posts, and the player. They change together, as does their money. */
export const visit = signal<House & { table: Table; me: Me | null }>();
/** A table to go back to. It has no `currency` if a hand is waiting there, which comes first. */
export const wayBack = signal<{ id: string; currency?: string } | null>(null);
export const opening = signal(false);

export const wanted = ({ preset, currency }: Table): TableWanted =>
  currency ? { rules: `currency = "${currency}"` } : { preset: preset ?? null };

/** The end of the address of a question about a table. */
export const about = ({ preset, currency }: Table) =>
  currency
    ? `?${new URLSearchParams({ form: JSON.stringify({ currency }) })}`
    : preset
      ? `?preset=${preset}`
      : "";

export async function refresh() {
  const asked = chosenCurrency.value;
  // It may be all that can read what is saved.
  if (POCKET && !opening.value) reloadIfUpgraded();
  const [house, chosen, me] = await Promise.all([
    request<House>("/api/house"),
    asked ? request<House>(`/api/house${about(tableIn(asked))}`) : null,
    whoAmI(),
  ]);
  // On the way to a table, or out of date.
  if (opening.value || asked !== chosenCurrency.value) return;
  reloadIfUpgraded();
  currency.value = house.rules.currency;
  visit.value = { ...((asked !== currency.value && chosen) || house), table: table.value, me };
  tellDeparted(me?.name ?? null);
  if (!me) return;
  const [waiting] = me.wallets.flatMap(({ tables }) => tables);
  wayBack.value = waiting ? { id: waiting } : await lastTable();
  await tellMissed();
}

/** Where this browser last sat, if this casino has such a table. */
async function lastTable() {
  const id = recall("table", "");
  try {
    return id ? { id, currency: (await request<View>(`/api/tables/${id}`)).rules.currency } : null;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_such_table") return null;
    throw error;
  }
}
