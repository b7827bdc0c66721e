/**
 * Whose rules a study page shows: those of the table or preset in its address, those that it
 * spells out as a link from /odds does, or the server's.
 */

import t from "#words/common";
import study from "#words/study";
import { presetName } from "../platform/rules";
import { h } from "../ui/dom";
import { readLink, TERMS, writeLink } from "./link";
import { toRequest } from "./settings";

const words = study.tables;

const asked = new URLSearchParams(location.search);
const link = readLink(location);
const [table, preset] = link ? [] : [asked.get("table"), asked.get("preset")];
const chosen: Record<string, string> = table ? { table } : preset ? { preset } : {};

const without = (settings: Record<string, string>, names: string[]): Record<string, string> =>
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

/** The same address, about the same rules. "/" leads back to a table that the page came from. */
export function about(path: string) {
  if (path === "/") return table ? `/t/${encodeURIComponent(table)}` : path;
  const tail = String(path.startsWith("/api/") ? forServer() : forPage());
  return tail ? `${path}${path.includes("?") ? "&" : "?"}${tail}` : path;
}

/** The ante and the meter in the address, of those that count under its rules. */
export function terms() {
  const query = link ? new URLSearchParams(writeLink(link)) : asked;
  return Object.fromEntries([...query].filter(([name]) => TERMS.includes(name)));
}

const whose = table ? words.yours : preset ? presetName(preset) : link && words.own;

export const titled = (title: string) => (whose ? `${title} · ${whose}` : title);

/** Replaces the page's query, and announces it as the event "readdressed". */
export function readdress(search: string) {
  history.replaceState(history.state, "", `${location.pathname}${search && "?"}${search}`);
  dispatchEvent(new Event("readdressed"));
}

/** Keeps a page's question in its address, so that it can be shared. */
export function keepInAddress(question: Record<string, string>) {
  // Where the ante and the meter are fields, they are part of the question, and can be emptied.
  const fields = ["/hand", "/trip"].includes(location.pathname) ? TERMS : [];
  const subject = link ? writeLink(without(link, fields)) : new URLSearchParams(chosen);
  readdress([subject, new URLSearchParams(question)].map(String).filter(Boolean).join("&"));
}

export const otherTables = () =>
  h(
    "nav.other-tables",
    { "aria-label": words.others },
    h("span", words.others),
    whose && other(t.houseTable, ""),
    Object.keys(t.presets)
      .filter((name) => name !== preset)
      .map((name) => other(presetName(name), `?preset=${name}`)),
  );

const other = (name: string | undefined, search: string) =>
  h("a.button.quiet", { href: `${location.pathname}${search}` }, name);
