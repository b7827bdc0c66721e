/** After the last hand, at the table: the result, and the way to a rematch. */

import words from "#words/result";
import tableWords from "#words/table";
import { offerOf, type Scene } from "../../../felt/scene";
import { returnButton } from "../../../player/return";
import { resultView } from "../../../tournament/result";
import { button, workButton } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { table } from "../store";
import { goOnward } from "./onward";

const say = words.end;

/** @param id the result's */
export function endingView(id: string) {
  const result = resultView(id);

  const offer = (kind: string, label: string, ...types: Parameters<typeof goOnward>) =>
    workButton(kind, label, () => goOnward(...types));

  function controls(scene: Scene) {
    const { you } = scene.view;
    const share = button("", say.share, result.share);
    if (you.actions.includes("rematch") && you.seat) {
      const again = offer("primary", say.rematch, "rematch", "start");
      return [share, offer("", say.change, "rematch"), again];
    }
    if (offerOf(scene) === "sit") return [share, offer("primary", say.join, "sit")];
    const line = you.left_out === "removed" ? tableWords.status.removed : say.waiting;
    return [share, h("p.small", { role: "status" }, line)];
  }

  const stranger = table.view.you.name === null;
  return {
    content: stranger ? h("div.stack", result.node, returnButton()) : result.node,
    controls,
  };
}
