/** Setting up a tournament. The defaults need no thought. */

import t from "#words/common";
import words from "#words/tournament";
import { openTable } from "../platform/open";
import type { Presets, TableWanted } from "../platform/protocol";
import { presetName } from "../platform/rules";
import { explain, persist, request } from "../platform/transport";
import { workButton } from "../ui/controls";
import { openDialog } from "../ui/dialog";
import { h, set, write } from "../ui/dom";
import { lengthChoice } from "./length";

const say = words.setup;

/** @param first the table that is chosen to begin with */
export async function setUpTournament(first: TableWanted) {
  const own = h("option", { value: "" }, first.rules ? t.ownTable : t.houseTable);
  const table = h("select", own);
  const hands = lengthChoice();
  const refusal = h("p.loss", { role: "alert" });
  const refuse = (error: unknown) => write(refusal, explain(error));
  const open = workButton("primary large", say.open, () =>
    openTable({ ...chosen, tournament: { hands: Number(hands.value) } }).catch(refuse),
  );
  let chosen = first;
  table.onchange = () => {
    chosen = { preset: table.value || null };
  };

  openDialog(
    words.name,
    h("p", say.about),
    h("label.field", say.table, table),
    h("label.field", say.length, hands),
    set(open, { autofocus: true }),
    refusal,
  );
  if (first.rules) return;
  const offered = await persist(() => request<Presets>("/api/presets"), { aloud: true }).catch(
    refuse,
  );
  for (const { name, house } of offered?.presets ?? []) {
    if (house) write(own, presetName(name));
    else
      table.append(h("option", { value: name, selected: name === first.preset }, presetName(name)));
  }
}
