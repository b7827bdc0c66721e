/** What takes the felt's place before and after a tournament: the lobby, and the podium. */

import { fill, h } from "../dom.js";
import { endingView } from "./ending.js";
import { lobbyView } from "./lobby.js";

/** @import { Scene } from "../table/scene.js" */
/** @typedef {(command: import("../table/connection.js").Command) => Promise<void>} Act */
/** @typedef {{content: HTMLElement, controls: (scene: Scene) => import("../dom.js").Child[]}} Part */

/**
 * @param {import("../table/main.js").Table} table
 * @param {Act} act
 */
export function intervalView(table, act) {
  const body = h("div", { class: "interval-body", tabindex: 0 });
  const foot = h("div", { class: "interval-foot" });
  const node = h("main", { class: "interval", hidden: true }, body, foot);
  /** @type {Part | null} */
  let part = null;
  let [subject, offered] = ["", ""];

  /** @param {Scene} scene */
  function update(scene) {
    const { tournament, view } = scene;
    const now = tournament && tournament.state !== "playing" ? (tournament.result ?? "lobby") : "";
    if (now !== subject) {
      subject = now;
      part = !now
        ? null
        : tournament?.result
          ? endingView(table, tournament.result)
          : lobbyView(table, act);
      fill(body, part?.content);
      node.hidden = !part;
    }
    const { actions, seat, left_out } = view.you;
    const offers = JSON.stringify([now, actions, seat, left_out, view.seats.length]);
    if (offers !== offered) fill(foot, part?.controls(scene));
    offered = offers;
  }

  return { node, update };
}
