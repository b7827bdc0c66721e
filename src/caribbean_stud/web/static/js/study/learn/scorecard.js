/** How the player is doing: accuracy, their own house edge, and each kind of hand. */

import { openDialog } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { money, percent } from "../../format.js";
import { addedEdge, KINDS, recentMisses } from "./progress.js";
import { words } from "./words.js";

/** @typedef {import("./progress.js").Answer} Answer */

/** With fewer answers than this, even the margin of error is not to be trusted. */
const ENOUGH = 30;

/**
 * @param {import("../../protocol.js").StrategyCard} strategy
 * @param {() => void} reset
 */
export function scorecard({ house_edge: perfect, ante }, reset) {
  const say = words.score;
  const node = h("section", { class: "scorecard panel stack", tabindex: -1 });

  /** @type {(id: string, label: string, value: string) => Node} */
  const figure = (id, label, value) => h("div", {}, h("dt", {}, label), h("dd", { id }, value));

  /** @param {Answer[]} answers */
  function summary(answers) {
    if (answers.length === 0) return say.empty;
    const { mean, error } = addedEdge(answers);
    const cost = mean
      ? say.cost(money(mean * ante * 100, { cents: true }), money(ante))
      : say.flawless;
    if (answers.length < ENOUGH) return `${cost} ${say.rough(ENOUGH)}`;
    return mean ? `${cost} ${say.margin(percent(2 * error, 3))}` : cost;
  }

  /**
   * @param {Answer[]} answers
   * @param {import("./progress.js").Kind} kind
   */
  function line(answers, kind) {
    const asked = answers.filter((answer) => answer.kind === kind);
    const right = asked.filter((answer) => answer.right).length;
    return h(
      "li",
      { "data-kind": kind },
      h("span", {}, words.kinds[kind]),
      recentMisses(answers, kind) > 0 && h("span", { class: "tag" }, say.comingBack),
      h("span", { class: "tally" }, asked.length ? `${right}/${asked.length}` : "–"),
      h("span", { class: "gauge gain", "--part": right / asked.length || 0 }),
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
    const right = answers.filter((answer) => answer.right).length;
    fill(
      node,
      h("h2", { class: "visually-hidden" }, say.title),
      h(
        "dl",
        { class: "score" },
        figure("own-edge", say.yours, count ? percent(perfect + addedEdge(answers).mean, 3) : "–"),
        figure("perfect-edge", say.perfect, percent(perfect, 3)),
        figure("accuracy", say.accuracy, count ? percent(right / count, 0) : "–"),
        figure("answered", say.answered(count), `${right}/${count}`),
      ),
      h("p", { class: "muted small" }, summary(answers)),
      h(
        "ul",
        { class: "kinds" },
        KINDS.map((kind) => line(answers, kind)),
      ),
      h("small", {}, say.method),
      count > 0 && h("button", { class: "button quiet", onclick: confirmReset }, say.reset),
    );
  }

  return { node, update };
}
