/** How the player is doing: accuracy, the house's edge over them, and each kind of hand. */

import { openDialog } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { money, percent, smallMoney } from "../../format.js";
import { addedEdge, kindsIn, recentMisses, unmet } from "./progress.js";
import { words } from "./words.js";

/** @typedef {import("./progress.js").Answer} Answer */

/** @param {Answer[]} answers */
const rightOf = (answers) => answers.filter(({ cost }) => cost === 0).length;

/** @param {number} estimate from a few answers, which cannot bear more digits */
const roughly = (estimate) => Number(estimate.toPrecision(2));

/**
 * @param {import("../../protocol.js").StrategyCard} strategy
 * @param {() => void} reset
 */
export function scorecard({ house_edge: perfect, ante, frequencies }, reset) {
  const [say, kinds] = [words.score, kindsIn(frequencies)];
  const node = h("section", { class: "scorecard panel stack", tabindex: -1 });
  const glance = h("div", { class: "glance", "aria-hidden": "true" });

  /** @type {(id: string, label: string, value: string) => Node} */
  const figure = (id, label, value) => h("div", {}, h("dt", {}, label), h("dd", { id }, value));

  /** @param {Answer[]} answers */
  function summary(answers) {
    const toCome = unmet(answers, kinds).length;
    if (toCome) return say.unmet(toCome);
    if (rightOf(answers) === answers.length) return say.flawless;
    const cost = roughly(addedEdge(answers, frequencies) * ante * 100);
    return say.cost(cost < 1 ? smallMoney(cost) : money(cost), money(ante));
  }

  /** @param {Answer[]} answers */
  function estimate(answers) {
    if (unmet(answers, kinds).length > 0) return "";
    const edge = roughly(perfect + addedEdge(answers, frequencies));
    return say.about(percent(edge, Math.abs(edge) < 0.1 ? 1 : 0));
  }

  /**
   * @param {Answer[]} answers
   * @param {import("./progress.js").Kind} kind
   */
  function line(answers, kind) {
    const asked = answers.filter((answer) => answer.kind === kind);
    const right = rightOf(asked);
    return h(
      "li",
      { "data-kind": kind },
      h("span", {}, words.kinds[kind]),
      recentMisses(answers, kind) > 0 && h("span", { class: "tag" }, say.comingBack),
      h("span", { class: "tally" }, asked.length ? `${right}/${asked.length}` : "–"),
      h("span", { class: "gauge", "--part": right / asked.length || 0 }),
    );
  }

  function confirmReset() {
    const erase = () => {
      dialog.close();
      reset();
      node.focus();
    };
    const dialog = openDialog(
      say.reset,
      h("p", {}, say.resetWarning),
      h("button", { class: "button primary", onclick: erase }, say.erase),
    );
  }

  /** @param {Answer[]} answers */
  function update(answers) {
    const count = answers.length;
    const right = rightOf(answers);
    const edge = estimate(answers);
    fill(glance, count > 0 && say.glance(right, count, edge).map((text) => h("span", {}, text)));
    fill(
      node,
      h("h2", { class: "visually-hidden" }, say.title),
      h(
        "dl",
        { class: "score" },
        figure("own-edge", say.yours, edge || "–"),
        figure("perfect-edge", say.perfect, percent(perfect, 3)),
        figure("accuracy", say.accuracy, count ? percent(right / count, 0) : "–"),
        figure("answered", say.answered(count), `${right}/${count}`),
      ),
      h("p", { class: "muted small" }, summary(answers)),
      h(
        "ul",
        { class: "kinds" },
        kinds.map((kind) => line(answers, kind)),
      ),
      h("small", {}, say.method),
      count > 0 && h("button", { class: "button quiet", onclick: confirmReset }, say.reset),
    );
  }

  return { node, glance, update };
}
