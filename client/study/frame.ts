/** What the study pages have in common: the frame, and tables. */

import t from "#words/common";
import type { Category } from "../platform/protocol";
import type { Child } from "../ui/dom";
import { h } from "../ui/dom";
import { relink, siteHeader } from "../ui/header";
import { about, otherTables, titled } from "./subject";

export function openPage(page: string, name: string, ...content: (Child | Child[])[]) {
  document.title = `${name} · ${t.game}`;
  const header = siteHeader(page === "rules" || page === "odds" ? page : "study", about);
  addEventListener("readdressed", () => relink(header, about));
  document.body.append(
    header,
    h("main", { class: `page study ${page}` }, ...content),
    h(
      "footer",
      { class: "study-footer muted small" },
      page !== "odds" && otherTables(),
      t.playMoney,
    ),
  );
}

/**
 * A table whose rows each begin with their heading.
 * @param name its class
 */
export const table = (name: string, columns: Child[], rows: (Child | Child[])[][]) =>
  h(
    "table",
    { class: name },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((column) => h("th", { scope: "col" }, column)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([heading, ...cells]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, heading),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** Strongest first. */
export const CATEGORIES = (Object.keys(t.categories) as Category[]).reverse();

/** Opens a page with a title and a line, and gives the place for the rest. */
export function openTool(
  page: string,
  { name, title, lede }: { name: string; title: string; lede: string },
) {
  const body = h("div");
  const intro = h(
    "div",
    { class: "intro" },
    h("h1", {}, titled(title)),
    h("p", { class: "lede" }, lede),
  );
  openPage(`tool ${page}-page`, name, intro, body);
  return body;
}
