import words from "#words/table";
import { differences } from "../../../felt/differences";
import { bonusTable, limitLines, payTable, prizeTable } from "../../../felt/posted";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { live, table } from "../store";

export const openPayTables = () =>
  openDialog(
    words.payTable,
    live(
      h("div.posted.stack"),
      ({ rules }) => rules,
      ({ rules, settings }) => [
        special(differences(rules, settings.differences, settings.bonus_differences)),
        ...limitLines(rules),
        payTable(rules),
        prizeTable(rules),
        bonusTable(rules),
      ],
    ),
    h("p.muted.small", words.qualifyRule),
    h("p.muted.small", words.chipsOf[table.view.settings.chips_shared_by]),
  );

const special = (lines: string[]) =>
  lines.length > 0 &&
  h(
    "div.special",
    h("h3.eyebrow", words.special),
    h(
      "ul",
      lines.map((line) => h("li", line)),
    ),
  );
