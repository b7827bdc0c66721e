/** Tables and lists of figures. */

import { type Attributes, type Content, h } from "./dom";

export const headings = (columns: Content[]) =>
  h(
    "thead",
    h(
      "tr",
      columns.map((column) => h("th", { scope: "col" }, column)),
    ),
  );

/** A row that begins with its heading. */
export const tableRow = (heading: Content, cells: Content, attributes: Attributes = {}) =>
  h("tr", attributes, h("th", { scope: "row" }, heading), cells);

/** @param kind its class */
export function dataTable(kind: string, columns: Content[], rows: Content[][]) {
  const lines = rows.map(([heading, ...cells]) =>
    tableRow(
      heading,
      cells.map((cell) => h("td", cell)),
    ),
  );
  return h("table", { class: kind }, headings(columns), h("tbody", lines));
}

/** One entry of a `dl`. The attributes are the value's. */
export const term = (name: Content, value: Content, attributes: Attributes = {}) =>
  h("div", h("dt", name), h("dd", attributes, value));
