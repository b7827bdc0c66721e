/** After the last hand, at the table: the result, and the way to a rematch. */

import tableWords from "#words/table";
import words from "#words/tournament";
import type { Scene } from "../../../felt/scene";
import { offerOf } from "../../../felt/scene";
import { explain } from "../../../platform/transport";
import { returnButton } from "../../../player/return";
import { resultView } from "../../../tournament/result";
import { h } from "../../../ui/dom";
import { showRefusal } from "../../../ui/notice";
import type { Table } from "../main";
import type { Part } from "./interval";

const say = words.end;

/** @param id the result's */
export function endingView(table: Table, id: string): Part {
  const result = resultView(id);

  function button(kind: string, label: string, ...types: ("rematch" | "start" | "sit")[]) {
    async function send() {
      for (const type of types) await table.send({ type });
    }
    const onclick = () => send().catch((error) => showRefusal(explain(error)));
    return h("button", { class: `button ${kind}`, onclick }, label);
  }

  function controls(scene: Scene) {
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
