/** A room's whole standings, in which anyone can find their own place. */

import words from "#words/result";
import { nameOf } from "../felt/scene";
import { moneyIn } from "../platform/money";
import type { SharedResult } from "../platform/protocol";
import { h, write } from "../ui/dom";
import { ladder } from "./ladder";

const say = words.end;
/** Taken apart, a Korean syllable matches while it is still being typed. */
const plain = (name: string) => name.trim().normalize("NFKD").toLowerCase();

export function everyonesPlace({ standings, currency }: SharedResult, own?: number) {
  const list = ladder(standings, own ?? null, moneyIn(currency));
  const names = standings.map((each) => plain(nameOf(each)));
  const rows = [...list.querySelectorAll("li")];
  const field = h("input", { type: "search", autocomplete: "off", oninput: narrow });
  const nobody = h("p.muted", { role: "status" });

  function narrow() {
    for (const [n, row] of rows.entries()) row.hidden = !names[n]?.includes(plain(field.value));
    write(nobody, rows.every((row) => row.hidden) ? say.nobody : "");
  }

  return [h("h2", say.everyone), h("label.field", h("span", say.find), field), list, nobody];
}
