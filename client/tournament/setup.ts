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

/** What every tournament is asked, and buttons that open it. */
function terms(table: () => TableWanted) {
  const name = h("input", { autocomplete: "off" });
  const hands = lengthChoice();
  const refusal = h("p.loss", { role: "alert" });
  const refuse = (error: unknown) => write(refusal, explain(error));
  const opener = (kind: string, label: string, playing: boolean) =>
    workButton(kind, label, () => {
      const tournament = { hands: Number(hands.value), name: name.value };
      return openTable({ ...table(), tournament }, { playing }).catch(refuse);
    });
  const fields = [h("label.field", say.event, name), h("label.field", say.length, hands)];
  return { fields, hands, opener, refusal, refuse };
}

/** The same tournament, for a host who has chosen the rules and expects a crowd. */
export function setUpCasinoNight(table: TableWanted, length: string) {
  const { fields, hands, opener, refusal } = terms(() => table);
  hands.value = length;
  openDialog(
    say.night,
    h("p", say.aboutNight),
    fields,
    opener("primary large", say.hostOnly, false),
    opener("", say.hostAndPlay, true),
    refusal,
  );
}

/** @param first the table that is chosen to begin with */
export async function setUpTournament(first: TableWanted) {
  const own = h("option", { value: "" }, first.rules ? t.ownTable : t.houseTable);
  const table = h("select", own);
  const { fields, opener, refusal, refuse } = terms(() => chosen);
  let chosen = first;
  table.onchange = () => {
    chosen = { preset: table.value || null };
  };

  openDialog(
    words.name,
    h("p", say.about),
    h("label.field", say.table, table),
    fields,
    set(opener("primary large", say.open, true), { autofocus: true }),
    opener("", say.hostOnly, false),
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
