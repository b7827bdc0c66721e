/** "New table": the server's own and the presets, each with its limits and its exact edge. */

import t from "#words/common";
import words from "#words/home";
import { percent } from "../../platform/format";
import { moneyIn } from "../../platform/money";
import { openTable } from "../../platform/open";
import type { Edge, House, PostedRules, Presets } from "../../platform/protocol";
import { aboutPreset } from "../../platform/rules";
import { counted, explain, persist, request } from "../../platform/transport";
import { openDialog } from "../../ui/dialog";
import { fill, h, write } from "../../ui/dom";

const say = words.tables;

/** @param first the preset to put at the top */
export async function chooseTable(first: string | null) {
  const list = h("div.tables", h("p.muted", say.loading));
  const refusal = h("p.loss", { role: "alert" });
  openDialog(
    words.another,
    list,
    refusal,
    h("p.muted.small", say.about),
    h("a.button", { href: "/odds" }, say.own),
  );

  const refuse = (error: unknown) => write(refusal, explain(error));

  async function open(preset: string | null) {
    list.inert = true;
    await openTable({ preset }).catch(refuse);
    list.inert = false;
  }

  function choice(preset: string | null, rules: PostedRules, house: boolean) {
    const [name, special] = preset ? aboutPreset(preset) : [t.houseTable, say.houseRules];
    const edge = h("b", "…");
    const limits = moneyIn(rules.currency).range(rules.min_ante, rules.max_ante);
    showEdge(edge, preset).catch(() => write(edge, "–"));
    return h(
      "button",
      { "data-meaning": preset ?? "house", onclick: () => open(preset) },
      h("strong", name, house && preset && h("small", t.houseTable)),
      h("span.muted.small", special),
      h("span.small", say.ante(limits)),
      h("span.small", `${say.edge} `, edge),
    );
  }

  try {
    const [{ presets }, house] = await persist(
      () => Promise.all([request<Presets>("/api/presets"), request<House>("/api/house")]),
      { aloud: true },
    );
    const place = (each: Presets["presets"][number]) =>
      each.name === first ? 0 : each.house ? 1 : 2;
    presets.sort((one, other) => place(one) - place(other));
    fill(
      list,
      !presets.some((each) => each.house) && choice(null, house.rules, true),
      presets.map((each) => choice(each.name, each.rules, each.house)),
    );
  } catch (error) {
    refuse(error);
  }
}

/** The analyst may be busy, and nobody need wait for it to choose. */
async function showEdge(node: HTMLElement, preset: string | null) {
  const path = `/api/edge${preset ? `?preset=${preset}` : ""}`;
  const onProgress = (done: number | null) =>
    write(node, done === null ? say.preparing : say.counting(percent(done, 0)));
  const ask = () => counted<Edge>(path, {}, onProgress);
  const { house_edge } = await persist(ask, { goOn: () => node.isConnected });
  write(node, percent(house_edge, 3));
}
