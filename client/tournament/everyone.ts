/** A room's whole standings, in which anyone can find their own place. */

import words from "#words/result";
import { nameOf } from "../felt/scene";
import { moneyIn } from "../platform/money";
import type { SharedResult } from "../platform/protocol";
import { h, set, write } from "../ui/dom";
import { ladder } from "./ladder";

const say = words.end;
/** Taken apart, a Korean syllable matches while it is still being typed. */
const plain = (name: string) => name.trim().normalize("NFKD").toLowerCase();

export function everyonesPlace({ standings, currency }: SharedResult, own?: number) {
  const list = ladder(standings, null, moneyIn(currency));
  const rows = standings.map((each, n) => ({
    name: plain(nameOf(each)),
    node: set(list.children[n] as HTMLElement, { "data-own": each.number === own }),
  }));
  const field = h("input", { type: "search", autocomplete: "off", oninput: narrow });
  const nobody = h("p.muted", { role: "status" });

  function narrow() {
    for (const { name, node } of rows) node.hidden = !name.includes(plain(field.value));
    write(nobody, rows.every(({ node }) => node.hidden) ? say.nobody : "");
  }

  return [h("h2", say.everyone), h("label.field", h("span", say.find), field), list, nobody];
}
