/** What takes the felt's place before and after a tournament: the lobby, and the podium. */

import type { Command } from "../../../felt/connection";
import type { Scene } from "../../../felt/scene";
import type { Child } from "../../../ui/dom";
import { fill, h } from "../../../ui/dom";
import type { Table } from "../main";
import { endingView } from "./ending";
import { lobbyView } from "./lobby";

export type Act = (command: Command) => Promise<void>;

export type Part = { content: HTMLElement; controls: (scene: Scene) => Child[] };

export function intervalView(table: Table, act: Act) {
  const body = h("div", { class: "interval-body", tabindex: 0 });
  const foot = h("div", { class: "interval-foot" });
  const node = h("main", { class: "interval", hidden: true }, body, foot);
  let part: Part | null = null;
  let [subject, offered] = ["", ""];

  function update(scene: Scene) {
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
