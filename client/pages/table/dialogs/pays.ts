import words from "#words/table";
import { differences } from "../../../felt/differences";
import { bonusTable, limitLines, payTable, prizeTable } from "../../../felt/posted";
import type { View } from "../../../platform/protocol";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { following } from "../../../ui/waiting";

export const openPayTables = (view: View) =>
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

const special = (lines: string[]) =>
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
