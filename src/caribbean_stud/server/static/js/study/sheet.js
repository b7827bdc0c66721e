/** /sheet: the par sheet, to print or to save as CSV. The server writes all of it. */

import { fill, h } from "../dom.js";
import { choose, language } from "../language.js";
import { loadCounted } from "./asking.js";
import { openPage, table } from "./frame.js";
import { about, terms } from "./subject.js";

const words = choose({
  en: { name: "Par sheet", print: "Print", save: "Save as CSV" },
  ko: { name: "파 시트", print: "인쇄", save: "CSV로 저장" },
});

const query = new URLSearchParams({ ...terms(), language });
const body = h("div", { class: "stack" });
openPage("tool sheet-page", words.name, body);

/** @type {import("../protocol.js").PrintedSheet} */
const sheet = await loadCounted(body, `/api/sheet?${query}`);
fill(
  body,
  h("h1", {}, sheet.title),
  h("p", { class: "muted small" }, sheet.note),
  h(
    "div",
    { class: "row" },
    h("button", { class: "button primary", onclick: () => print() }, words.print),
    h("a", { class: "button", href: about(`/api/sheet.csv?${query}`) }, words.save),
  ),
  sheet.sections.map(({ title, columns, rows }) =>
    h(
      "section",
      { class: columns.length > 2 ? "panel" : "panel short" },
      h("h2", {}, title),
      h(
        "div",
        { class: "across", tabindex: 0, role: "group", "aria-label": title },
        table("", columns, rows),
      ),
    ),
  ),
);
