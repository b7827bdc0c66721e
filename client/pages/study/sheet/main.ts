/** /sheet: the par sheet, to print or to save as CSV. The server writes all of it. */

import study from "#words/study";
import { language } from "../../../platform/language";
import type { PrintedSheet } from "../../../platform/protocol";
import { loadCounted } from "../../../study/asking";
import { openPage, table } from "../../../study/frame";
import { about, terms } from "../../../study/subject";
import { fill, h } from "../../../ui/dom";

const words = study.sheet;

const query = new URLSearchParams({ ...terms(), language });
const body = h("div", { class: "stack" });
openPage("tool sheet-page", words.name, body);

const sheet: PrintedSheet = await loadCounted(body, `/api/sheet?${query}`);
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
