/** After the last hand, at the table: the result, and the way to a rematch. */

import { explain } from "../api.js";
import { showRefusal } from "../banner.js";
import { h } from "../dom.js";
import { returnButton } from "../player/return.js";
import { offerOf } from "../table/scene.js";
import { words as tableWords } from "../table/words.js";
import { resultView } from "./result.js";
import { words } from "./words.js";

const say = words.end;

/**
 * @param {import("../table/main.js").Table} table
 * @param {string} id the result's
 * @returns {import("./interval.js").Part}
 */
export function endingView(table, id) {
  const result = resultView(id);

  /** @type {(kind: string, label: string, ...types: ("rematch" | "start" | "sit")[]) => HTMLElement} */
  function button(kind, label, ...types) {
    async function send() {
      for (const type of types) await table.send({ type });
    }
    const onclick = () => send().catch((error) => showRefusal(explain(error)));
    return h("button", { class: `button ${kind}`, onclick }, label);
  }

  /** @param {import("../table/scene.js").Scene} scene */
  function controls(scene) {
    const { you } = scene.view;
    const share = h("button", { class: "button", onclick: result.share }, say.share);
    if (you.actions.includes("rematch") && you.seat) {
      const again = button("primary", say.rematch, "rematch", "start");
      return [share, button("", say.change, "rematch"), again];
    }
    if (offerOf(scene) === "sit") return [share, button("primary", say.join, "sit")];
    const line = you.left_out === "removed" ? tableWords.status.removed : say.waiting;
    return [share, h("p", { class: "small", role: "status" }, line)];
  }

  const stranger = table.view().you.name === null;
  return {
    content: stranger ? h("div", { class: "stack" }, result.node, returnButton()) : result.node,
    controls,
  };
}
