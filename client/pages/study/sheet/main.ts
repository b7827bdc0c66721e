/** /sheet: the par sheet, to print or to save as CSV. The server writes all of it. */

import study from "#words/study";
import { language } from "../../../platform/language";
import type { PrintedSheet } from "../../../platform/protocol";
import { addressOf } from "../../../platform/transport";
import { loadCounted } from "../../../study/asking";
import { openPage } from "../../../study/frame";
import { about, terms } from "../../../study/subject";
import { button } from "../../../ui/controls";
import { fill, h } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";

const words = study.sheet;

const query = new URLSearchParams({ ...terms(), language });
const body = h("div.stack");
openPage("tool sheet-page", words.name, body);

const sheet = await loadCounted<PrintedSheet>(body, `/api/sheet?${query}`);
fill(
  body,
  h("h1", sheet.title),
  h("p.muted.small", sheet.note),
  h(
    "div.row",
    button("primary", words.print, () => print()),
    h("a.button", { href: addressOf(about(`/api/sheet.csv?${query}`)) }, words.save),
  ),
  sheet.sections.map(({ title, columns, rows }) =>
    h(
      "section",
      { class: columns.length > 2 ? "panel" : "panel short" },
      h("h2", title),
      h(
        "div.across",
        { tabindex: 0, role: "group", "aria-label": title },
        dataTable("", columns, rows),
      ),
    ),
  ),
);
