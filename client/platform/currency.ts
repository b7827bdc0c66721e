/** The currency that a person has chosen, on whichever page, and the table that it leads to. */

import { signal } from "@preact/signals-core";
import { CURRENCIES } from "./money";
import { recall, remember } from "./storage";

/** The presets that are a currency's usual table. The others are chosen for their rules. */
const PRESETS: Record<string, string> = { USD: "standard", GBP: "uk", KRW: "won" };

/** A preset, the standard game in a currency that has none, or with neither the server's own. */
export type Table = { preset?: string; currency?: string };

function stored() {
  // Earlier releases kept only whether won were wanted.
  const code = recall("currency", recall("won", false) ? "KRW" : "");
  return CURRENCIES.includes(code) ? code : "";
}

/** Empty for whatever the server plays in. */
export const chosenCurrency = signal(stored());

// Another tab may choose, and so may a page that Back returns from.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => {
    chosenCurrency.value = stored();
  });
}

export function chooseCurrency(code: string) {
  chosenCurrency.value = code;
  remember("currency", code);
}

/** @param preset none for the server's own table */
export function choosePreset(preset?: string | null) {
  const code = preset ? CURRENCIES.find((each) => PRESETS[each] === preset) : "";
  if (code !== undefined) chooseCurrency(code);
}

/**
 * Nothing is ever converted, so a server's house rules hold only in its own currency.
 * @param servers that currency
 */
export function tableIn(currency: string, servers?: string): Table {
  if (!currency || currency === servers) return {};
  return PRESETS[currency] ? { preset: PRESETS[currency] } : { currency };
}
