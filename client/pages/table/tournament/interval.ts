/** What takes the felt's place before and after a tournament: the lobby, and the podium. */

import type { Scene } from "../../../felt/scene";
import { fill, h } from "../../../ui/dom";
import { endingView } from "./ending";
import { lobbyView } from "./lobby";

export function intervalView() {
  const body = h("div.interval-body", { tabindex: 0 });
  const foot = h("div.interval-foot");
  const node = h("main.interval", { hidden: true }, body, foot);
  let part: ReturnType<typeof lobbyView | typeof endingView> | null = null;
  let [subject, offered] = ["", ""];

  function update(scene: Scene) {
    const { tournament, view } = scene;
    const now = tournament && tournament.state !== "playing" ? (tournament.result ?? "lobby") : "";
    if (now !== subject) {
      subject = now;
      part = !now ? null : tournament?.result ? endingView(tournament.result) : lobbyView();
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
