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
  let subject = "";

  function update(scene: Scene) {
    const { tournament } = scene;
    const now = tournament && tournament.state !== "playing" ? (tournament.result ?? "lobby") : "";
    if (now !== subject) {
      subject = now;
      part = !now ? null : tournament?.result ? endingView(tournament.result, scene) : lobbyView();
      fill(body, part?.content);
      fill(foot);
      node.hidden = !part;
    }
    // Controls that say the same stay where they are, and so keep the keyboard.
    const controls: HTMLElement[] = part?.controls(scene) ?? [];
    if (controls.map((each) => each.textContent).join("") !== foot.textContent)
      fill(foot, controls);
  }

  return { node, update };
}
