import say from "#words/console";
import words from "#words/table";
import { nameplate } from "../../felt/name";
import { number } from "../../platform/format";
import { moneyIn } from "../../platform/money";
import { fate } from "../../tournament/ladder";
import { openDialog } from "../../ui/dialog";
import { fill, h } from "../../ui/dom";
import { onChange } from "./rows";
import { whileOpen } from "./store";

export function openStandings() {
  const [body, changed] = [h("tbody"), onChange()];
  const heads = Object.values(say.columns).map((title) => h("th", { scope: "col" }, title));
  const table = h("table.standings", h("thead", h("tr", heads)), body);
  whileOpen(openDialog(words.standings.title, table), ({ standings, currency }) =>
    changed(standings, () =>
      fill(
        body,
        standings.map((each) =>
          h(
            "tr",
            { class: each.out && "muted" },
            h("td", number(each.place)),
            h("th", { scope: "row" }, h("span.name", nameplate(each))),
            h("td", number(each.table)),
            h("td", fate(each) || moneyIn(currency)(each.chips)),
          ),
        ),
      ),
    ),
  );
}
