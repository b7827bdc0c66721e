/** What the three study pages have in common: the frame, and tables. */

import { h } from "../dom.js";
import { siteHeader } from "../header.js";
import { t } from "../words.js";
import { about, otherTables } from "./subject.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {"rules" | "learn" | "odds"} page
 * @param {(Child | Child[])[]} content
 */
export function openPage(page, ...content) {
  document.title = `${t.nav[page]} · ${t.game}`;
  document.body.append(
    siteHeader(page, about),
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
