/** After the last hand, at the table: the result, and the way to a rematch. */

import words from "#words/result";
import tournamentWords from "#words/tournament";
import { offerOf, type Scene, SEATS } from "../../../felt/scene";
import { returnButton } from "../../../player/return";
import { resultView } from "../../../tournament/result";
import { button, workButton } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { act } from "../commands";
import { consoleLink, entryForm, whyKeptOut } from "./entry";
import { goOnward } from "./onward";

const say = words.end;

/** @param id the result's */
export function endingView(id: string, ended: Scene) {
  const { entrant } = ended.view.you;
  const before = ((ended.tournament?.table ?? 1) - 1) * SEATS.length;
  const result = resultView(id, entrant ? before + entrant : undefined);
  const entry = entryForm(say.join);

  const offer = (kind: string, label: string, ...types: Parameters<typeof goOnward>) =>
    workButton(kind, label, () => goOnward(...types));

  function controls(scene: Scene) {
    const { you } = scene.view;
    const share = button("", say.share, result.share);
    if (you.actions.includes("rematch") && you.seat) {
      const again = offer("primary", say.rematch, "rematch", "start");
      return [share, offer("", say.change, "rematch"), again];
    }
    if (offerOf(scene) === "sit") {
      return [share, you.seat ? button("primary", say.join, () => act({ type: "sit" })) : entry];
    }
    const line = you.seat ? say.waiting : whyKeptOut(scene.view);
    return [share, h("p.small", { role: "status" }, line)];
  }

  const content = h(
    "div.stack",
    ownPlace(ended),
    result.node,
    consoleLink(ended.view),
    ended.view.you.name === null && returnButton(),
  );
  return { content, controls };
}

/** The podium has room for only a few. */
function ownPlace({ tournament, view }: Scene) {
  const own = tournament?.standings.find(({ seat }) => seat === view.you.entrant);
  if (!tournament || !own || tournament.players === 1) return null;
  const place = tournamentWords.placeOf(own.place, tournament.players);
  return h("p.own-place", tournamentWords.finished(place));
}
