/**
 * Whose rules a study page shows: those of the table or preset in its address, those that it
 * spells out as a link from /odds does, or the server's.
 */

import { h } from "../dom.js";
import { choose } from "../language.js";
import { aboutPreset } from "../rules.js";
import { t } from "../words.js";
import { toRequest } from "./odds/settings.js";

const words = choose({
  en: { yours: "Your table", own: "Your rules", others: "Other tables" },
  ko: { yours: "내 테이블", own: "내 규칙", others: "다른 테이블" },
});

const asked = new URLSearchParams(location.search);
const [table, preset] = [asked.get("table"), asked.get("preset")];
// On /odds they are what is being edited, and may be wrong.
const settings = [...asked].filter(
  ([name]) => /\.|^currency$/.test(name) && location.pathname !== "/odds",
);
/** @type {Record<string, string>} */
const subject = table ? { table } : preset ? { preset } : Object.fromEntries(settings);
const query = String(new URLSearchParams(subject));
const spelled = !table && !preset && query;
const form = JSON.stringify(toRequest({ "bonus.on": "false", "swap.on": "false", ...subject }));

/**
 * The same address, about the same rules. "/" leads back to a table that the page came from.
 * @param {string} path
 */
export function about(path) {
  if (path === "/") return table ? `/t/${encodeURIComponent(table)}` : path;
  const tail = spelled && path.startsWith("/api/") ? new URLSearchParams({ form }) : query;
  return query ? `${path}${path.includes("?") ? "&" : "?"}${tail}` : path;
}

/** @param {string} title */
export const titled = (title) =>
  query ? `${title} · ${table ? words.yours : preset ? aboutPreset(preset)[0] : words.own}` : title;

/**
 * Keeps a page's question in its address, so that it can be shared.
 * @param {Record<string, string>} question
 */
export function keepInAddress(question) {
  const search = String(new URLSearchParams({ ...subject, ...question }));
  history.replaceState(history.state, "", `${location.pathname}${search && "?"}${search}`);
}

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
