/** What the study pages have in common: the frame, and tables. */

import { h } from "../dom.js";
import { relink, siteHeader } from "../header.js";
import { t } from "../words.js";
import { about, otherTables, titled } from "./subject.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {string} page
 * @param {string} name
 * @param {(Child | Child[])[]} content
 */
export function openPage(page, name, ...content) {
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
 * @param {string} name its class
 * @param {Child[]} columns
 * @param {(Child | Child[])[][]} rows
 */
export const table = (name, columns, rows) =>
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

/** @typedef {import("../protocol.js").Category} Category */

/** Strongest first. */
export const CATEGORIES = /** @type {Category[]} */ (Object.keys(t.categories)).reverse();

/**
 * Opens a page with a title and a line, and gives the place for the rest.
 * @type {(page: string, words: {name: string, title: string, lede: string}) => HTMLElement}
 */
export function openTool(page, { name, title, lede }) {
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
