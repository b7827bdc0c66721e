/** "New table": the server's own and the presets, each with its limits and its exact edge. */

import { counted, explain, persist, request } from "../api.js";
import { openDialog } from "../dialog.js";
import { fill, h, write } from "../dom.js";
import { inCurrency, percent, range } from "../format.js";
import { openTable } from "../open.js";
import { aboutPreset } from "../rules.js";
import { insist } from "../trouble.js";
import { t } from "../words.js";
import { words } from "./words.js";

/** @import { Edge, House, PostedRules, Presets } from "../protocol.js" */

const say = words.tables;

/** @param {string | null} first the preset to put at the top */
export async function chooseTable(first) {
  const list = h("div", { class: "tables" }, h("p", { class: "muted" }, say.loading));
  const refusal = h("p", { class: "loss", role: "alert" });
  openDialog(
    words.another,
    list,
    refusal,
    h("p", { class: "muted small" }, say.about),
    h("a", { class: "button", href: "/odds" }, say.own),
  );

  /** @param {unknown} error */
  const refuse = (error) => write(refusal, explain(error));

  /** @param {string | null} preset */
  async function open(preset) {
    list.inert = true;
    await openTable({ preset }).catch(refuse);
    list.inert = false;
  }

  /** @type {(preset: string | null, rules: PostedRules, house: boolean) => HTMLElement} */
  function choice(preset, rules, house) {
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
    /** @type {[Presets, House]} */
    const [{ presets }, house] = await insist(() =>
      Promise.all([request("/api/presets"), request("/api/house")]),
    );
    const place = (/** @type {Presets["presets"][number]} */ each) =>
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

/**
 * The analyst may be busy, and nobody need wait for it to choose.
 * @type {(node: HTMLElement, preset: string | null) => Promise<void>}
 */
async function showEdge(node, preset) {
  const path = `/api/edge${preset ? `?preset=${preset}` : ""}`;
  /** @type {Edge} */
  const { house_edge } = await persist(
    () =>
      counted(path, {}, (done) =>
        write(node, done === null ? say.preparing : say.counting(percent(done, 0))),
      ),
    () => node.isConnected,
  );
  write(node, percent(house_edge, 3));
}
