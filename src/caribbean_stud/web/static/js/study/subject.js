/** Whose rules a study page shows: those of the table or preset in its address, or the server's. */

import { h } from "../dom.js";
import { choose } from "../language.js";
import { aboutPreset } from "../rules.js";
import { t } from "../words.js";

const words = choose({
  en: { yours: "Your table", others: "Other tables" },
  ko: { yours: "내 테이블", others: "다른 테이블" },
});

const asked = new URLSearchParams(location.search);
const [table, preset] = [asked.get("table"), asked.get("preset")];
const query = String(new URLSearchParams(table ? { table } : preset ? { preset } : {}));

/**
 * The same address, about the same rules. "/" leads back to a table that the page came from.
 * @param {string} path
 */
export function about(path) {
  if (path === "/") return table ? `/t/${encodeURIComponent(table)}` : path;
  return query ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}

/** @param {string} title */
export const titled = (title) =>
  query ? `${title} · ${table ? words.yours : aboutPreset(preset ?? "")[0]}` : title;

export const otherTables = () =>
  h(
    "nav",
    { class: "other-tables", "aria-label": words.others },
    h("span", {}, words.others),
    query && link(t.houseTable, ""),
    Object.keys(t.presets)
      .filter((name) => name !== preset)
      .map((name) => link(aboutPreset(name)[0], `?preset=${name}`)),
  );

/** @type {(name: string | undefined, search: string) => HTMLElement} */
const link = (name, search) =>
  h("a", { class: "button quiet", href: `${location.pathname}${search}` }, name);
