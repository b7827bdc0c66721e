import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { limitLines, payTable, prizeTable } from "../views/posted.js";
import { words } from "../words.js";

/** @param {import("../../protocol.js").PostedRules} rules */
export const openPayTables = (rules) =>
  openDialog(
    words.payTable,
    h("div", { class: "posted stack" }, limitLines(rules), payTable(rules), prizeTable(rules)),
    h("p", { class: "muted small" }, words.qualifyRule),
  );
