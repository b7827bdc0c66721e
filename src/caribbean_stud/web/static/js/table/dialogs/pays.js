import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { limitLines, payTable, prizeTable } from "../views/posted.js";
import { words } from "../words.js";
import { following } from "./waiting.js";

/** @param {import("../../protocol.js").View} view */
export const openPayTables = (view) =>
  openDialog(
    words.payTable,
    following(
      h("div", { class: "posted stack" }),
      view,
      ({ rules }) => rules,
      ({ rules }) => [...limitLines(rules), payTable(rules), prizeTable(rules)],
    ),
    h("p", { class: "muted small" }, words.qualifyRule),
  );
