/**
 * Whose rules a study page shows: those of the table or preset in its address, those that it
 * spells out as a link from /odds does, or the server's.
 */

import { h } from "../dom.js";
import { choose } from "../language.js";
import { aboutPreset } from "../rules.js";
import { t } from "../words.js";
import { readLink, TERMS, writeLink } from "./link.js";
import { toRequest } from "./odds/settings.js";

const words = choose({
  en: { yours: "Your table", own: "Your rules", others: "Other tables" },
  ko: { yours: "내 테이블", own: "내 규칙", others: "다른 테이블" },
});

const asked = new URLSearchParams(location.search);
const link = readLink(location);
const [table, preset] = link ? [] : [asked.get("table"), asked.get("preset")];
/** @type {Record<string, string>} */
const chosen = table ? { table } : preset ? { preset } : {};

/** @type {(settings: Record<string, string>, names: string[]) => Record<string, string>} */
const without = (settings, names) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));

/** The query that tells the server whose rules are meant. */
function forServer() {
  // On /odds a link's settings are what is being edited, and may be wrong.
  if (!link || location.pathname === "/odds") return new URLSearchParams(chosen);
  // /rules shows the meter. The pages that price an ante and a meter send them with the question.
  const settings = location.pathname === "/rules" ? without(link, ["ante"]) : without(link, TERMS);
  return new URLSearchParams({ form: JSON.stringify(toRequest(settings)) });
}

/** The query that tells another page. It follows the address, as that is edited. */
function forPage() {
  const now = readLink(location);
  return now ? writeLink(now) : new URLSearchParams(chosen);
}

/**
 * The same address, about the same rules. "/" leads back to a table that the page came from.
 * @param {string} path
 */
export function about(path) {
  if (path === "/") return table ? `/t/${encodeURIComponent(table)}` : path;
  const tail = String(path.startsWith("/api/") ? forServer() : forPage());
  return tail ? `${path}${path.includes("?") ? "&" : "?"}${tail}` : path;
}

/** The ante and the meter in the address, of those that count under its rules. */
export function terms() {
  const query = link ? new URLSearchParams(writeLink(link)) : asked;
  return Object.fromEntries([...query].filter(([name]) => TERMS.includes(name)));
}

const whose = table ? words.yours : preset ? aboutPreset(preset)[0] : link && words.own;

/** @param {string} title */
export const titled = (title) => (whose ? `${title} · ${whose}` : title);

/**
 * Replaces the page's query, and announces it as the event "readdressed".
 * @param {string} search
 */
export function readdress(search) {
  history.replaceState(history.state, "", `${location.pathname}${search && "?"}${search}`);
  dispatchEvent(new Event("readdressed"));
}

/**
 * Keeps a page's question in its address, so that it can be shared.
 * @param {Record<string, string>} question
 */
export function keepInAddress(question) {
  // Where the ante and the meter are fields, they are part of the question, and can be emptied.
  const fields = ["/hand", "/trip"].includes(location.pathname) ? TERMS : [];
  const subject = link ? writeLink(without(link, fields)) : new URLSearchParams(chosen);
  readdress([subject, new URLSearchParams(question)].map(String).filter(Boolean).join("&"));
}

export const otherTables = () =>
  h(
    "nav",
    { class: "other-tables", "aria-label": words.others },
    h("span", {}, words.others),
    whose && other(t.houseTable, ""),
    Object.keys(t.presets)
      .filter((name) => name !== preset)
      .map((name) => other(aboutPreset(name)[0], `?preset=${name}`)),
  );

/** @type {(name: string | undefined, search: string) => HTMLElement} */
const other = (name, search) =>
  h("a", { class: "button quiet", href: `${location.pathname}${search}` }, name);
