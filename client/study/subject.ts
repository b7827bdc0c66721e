/**
 * Whose rules a study page shows: those of the table or preset in its address, those that it
 * spells out as a link from /odds does, or the server's. An address that says nothing follows the
 * person's currency, and is completed at once, so that whoever it is passed to sees the same.
 */

import "../ui/notice";
import t from "#words/common";
import study from "#words/study";
import { hrefOf, pathname, replaceQuery } from "../platform/address";
import { choosePreset, chosenCurrency, tableIn } from "../platform/currency";
import type { House } from "../platform/protocol";
import { presetName } from "../platform/rules";
import { persist, request } from "../platform/transport";
import { h, set } from "../ui/dom";
import { readLink, TERMS, WHOSE, writeLink } from "./link";
import { toRequest } from "./settings";

const words = study.tables;

const HOUSE = { rules: "house" };
/** The parts of a question that mean the same under any rules. */
const PORTABLE = ["cards", "up", "hours", "hands", "strategy"];
const QUESTION = [...PORTABLE, ...TERMS, "budget", "coin", "bonus", "skill", "seed"];

const here = () => ({ pathname, search: location.search });

async function completeAddress() {
  const query = new URLSearchParams(location.search);
  if (readLink(here()) || WHOSE.some((name) => query.has(name))) return;
  // A question that names no rules is about the server's, as earlier links were.
  const currency = QUESTION.some((name) => query.has(name)) ? "" : chosenCurrency.value;
  const ask = () => request<House>("/api/house");
  const house = currency ? await persist(ask, { aloud: true }) : null;
  const table = Object.entries(tableIn(currency, house?.rules.currency));
  readdress(
    String(new URLSearchParams([...(table.length ? table : Object.entries(HOUSE)), ...query])),
  );
}

await completeAddress();

/** The address's query when the page opened. */
export const linked = new URLSearchParams(location.search);
const link = readLink(here());
const [table, preset] = link ? [] : [linked.get("table"), linked.get("preset")];
const chosen: Record<string, string> = table ? { table } : preset ? { preset } : HOUSE;

const without = (settings: Record<string, string>, names: string[]): Record<string, string> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));

/** The query that tells the server whose rules are meant. */
function forServer() {
  // On /odds a link's settings are what is being edited, and may be wrong.
  if (!link || pathname === "/odds") return new URLSearchParams(without(chosen, ["rules"]));
  // /rules shows the meter. The pages that price an ante and a meter send them with the question.
  const settings = pathname === "/rules" ? without(link, ["ante"]) : without(link, TERMS);
  return new URLSearchParams({ form: JSON.stringify(toRequest(settings)) });
}

/** The query that tells another page. It follows the address, as that is edited. */
function forPage() {
  // The pocket edition has worked out the whole game only for the tables that came with it.
  const now = !POCKET && readLink(here());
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
  const query = link ? new URLSearchParams(writeLink(link)) : linked;
  return Object.fromEntries([...query].filter(([name]) => TERMS.includes(name)));
}

const whose = table ? words.yours : preset ? presetName(preset) : link && words.own;

export const titled = (title: string) => (whose ? `${title} · ${whose}` : title);

/** Replaces the page's query, and announces it as the event "readdressed". */
export function readdress(search: string) {
  replaceQuery(search);
  dispatchEvent(new Event("readdressed"));
}

/** Keeps a page's question in its address, so that it can be shared. */
export function keepInAddress(question: Record<string, string>) {
  // Where the ante and the meter are fields, they are part of the question, and can be emptied.
  const fields = ["/hand", "/trip"].includes(pathname) ? TERMS : [];
  const subject = link ? writeLink(without(link, fields)) : new URLSearchParams(chosen);
  readdress([subject, new URLSearchParams(question)].map(String).filter(Boolean).join("&"));
}

export const otherTables = () =>
  h(
    "nav.other-tables",
    { "aria-label": words.others },
    h("span", words.others),
    whose && otherTable(t.houseTable),
    Object.keys(t.presets)
      .filter((name) => name !== preset)
      .map((name) => otherTable(presetName(name), name)),
  );

/**
 * A link to this page at a preset or else the server's table, with what has been typed.
 * @param amounts the names of those to take along too
 */
export function otherTable(label: string, preset?: string, amounts: string[] = []) {
  const node = h("a.button.quiet", { onclick: () => choosePreset(preset) }, label);
  function point() {
    const query = new URLSearchParams(preset ? { preset } : HOUSE);
    for (const [name, text] of new URLSearchParams(location.search)) {
      if ([...PORTABLE, ...amounts].includes(name)) query.set(name, text);
    }
    set(node, { href: hrefOf(`${pathname}?${query}${location.hash}`) });
  }
  for (const event of ["readdressed", "hashchange"]) addEventListener(event, point);
  point();
  return node;
}
