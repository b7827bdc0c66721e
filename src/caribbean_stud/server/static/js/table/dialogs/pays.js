import { openDialog } from "../../dialog.js";
import { differences } from "../../differences.js";
import { h } from "../../dom.js";
import { bonusTable, limitLines, payTable, prizeTable } from "../views/posted.js";
import { words } from "../words.js";
import { following } from "./waiting.js";

/** @import { View } from "../../protocol.js" */

/** @param {View} view */
export const openPayTables = (view) =>
  openDialog(
    words.payTable,
    following(
      h("div", { class: "posted stack" }),
      view,
      ({ rules }) => rules,
      ({ rules, settings }) => [
        special(differences(rules, settings.differences)),
        ...limitLines(rules),
        payTable(rules),
        prizeTable(rules),
        bonusTable(rules),
      ],
    ),
    h("p", { class: "muted small" }, words.qualifyRule),
    h("p", { class: "muted small" }, words.chipsOf[view.settings.chips_shared_by]),
  );

/** @param {string[]} lines */
const special = (lines) =>
  lines.length > 0 &&
  h(
    "div",
    { class: "special" },
    h("h3", { class: "eyebrow" }, words.special),
    h(
      "ul",
      {},
      lines.map((line) => h("li", {}, line)),
    ),
  );
