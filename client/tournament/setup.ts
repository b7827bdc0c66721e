/** Setting up a tournament. The defaults need no thought. */

import t from "#words/common";
import words from "#words/tournament";
import { openTable } from "../platform/open";
import type { Presets, TableWanted } from "../platform/protocol";
import { aboutPreset } from "../platform/rules";
import { explain, request } from "../platform/transport";
import { openDialog } from "../ui/dialog";
import { h, write } from "../ui/dom";
import { insist } from "../ui/trouble";

const [HANDS, USUAL_HANDS] = [[5, 10, 20, 30, 50, 100, 200], 20];
const MINUTES_A_HAND = 0.6;
const say = words.setup;

/** @param first the table that is chosen to begin with */
export async function setUpTournament(first: TableWanted) {
  const table = h(
    "select",
    {},
    h("option", { value: "" }, first.rules ? t.ownTable : t.houseTable),
  );
  const hands = h(
    "select",
    {},
    HANDS.map((value) =>
      h(
        "option",
        { value, selected: value === USUAL_HANDS },
        say.choice(value, value * MINUTES_A_HAND),
      ),
    ),
  );
  const refusal = h("p", { class: "loss", role: "alert" });
  const refuse = (error: unknown) => write(refusal, explain(error));
  const open = h("button", { class: "button primary large", autofocus: true, onclick }, say.open);
  let chosen = first;
  table.onchange = () => {
    chosen = { preset: table.value || null };
  };

  async function onclick() {
    open.disabled = true;
    await openTable({ ...chosen, tournament: { hands: Number(hands.value) } }).catch(refuse);
    open.disabled = false;
  }

  openDialog(
    words.name,
    h("p", {}, say.about),
    h("label", { class: "field" }, say.table, table),
    h("label", { class: "field" }, say.length, hands),
    open,
    refusal,
  );
  if (first.rules) return;
  const offered: Presets | void = await insist(() => request("/api/presets")).catch(refuse);
  for (const { name, house } of offered?.presets ?? []) {
    if (house) write(table.firstChild as Element, aboutPreset(name)[0] ?? name);
    else
      table.append(
        h("option", { value: name, selected: name === first.preset }, aboutPreset(name)[0]),
      );
  }
}
