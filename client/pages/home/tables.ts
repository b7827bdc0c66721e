/** "New table": the server's own and the presets, each with its limits and its exact edge. */

import t from "#words/common";
import words from "#words/home";
import { inCurrency, percent, range } from "../../platform/format";
import { openTable } from "../../platform/open";
import type { Edge, House, PostedRules, Presets } from "../../platform/protocol";
import { aboutPreset } from "../../platform/rules";
import { counted, explain, persist, request } from "../../platform/transport";
import { openDialog } from "../../ui/dialog";
import { fill, h, write } from "../../ui/dom";
import { insist } from "../../ui/trouble";

const say = words.tables;

/** @param first the preset to put at the top */
export async function chooseTable(first: string | null) {
  const list = h("div", { class: "tables" }, h("p", { class: "muted" }, say.loading));
  const refusal = h("p", { class: "loss", role: "alert" });
  openDialog(
    words.another,
    list,
    refusal,
    h("p", { class: "muted small" }, say.about),
    h("a", { class: "button", href: "/odds" }, say.own),
  );

  const refuse = (error: unknown) => write(refusal, explain(error));

  async function open(preset: string | null) {
    list.inert = true;
    await openTable({ preset }).catch(refuse);
    list.inert = false;
  }

  function choice(preset: string | null, rules: PostedRules, house: boolean) {
    const [name, special] = preset ? aboutPreset(preset) : [t.houseTable, say.houseRules];
    const edge = h("b", {}, "…");
    const limits = inCurrency(rules.currency, () => range(rules.min_ante, rules.max_ante));
    showEdge(edge, preset).catch(() => write(edge, "–"));
    return h(
      "button",
      { "data-meaning": preset ?? "house", onclick: () => open(preset) },
      h("strong", {}, name, house && preset && h("small", {}, t.houseTable)),
      h("span", { class: "muted small" }, special),
      h("span", { class: "small" }, say.ante(limits)),
      h("span", { class: "small" }, `${say.edge} `, edge),
    );
  }

  try {
    const [{ presets }, house]: [Presets, House] = await insist(() =>
      Promise.all([request("/api/presets"), request("/api/house")]),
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
  const { house_edge }: Edge = await persist(
    () =>
      counted(path, {}, (done) =>
        write(node, done === null ? say.preparing : say.counting(percent(done, 0))),
      ),
    () => node.isConnected,
  );
  write(node, percent(house_edge, 3));
}
