/** In the bar: which hand this is, the player's place, and how far they are from the place above. */

import words from "#words/tournament";
import { isLastHand, isRoom, nameOf, type Scene } from "../felt/scene";
import { type Money, moneyIn } from "../platform/money";
import type { TournamentView } from "../platform/protocol";
import { h, write } from "../ui/dom";
import { fate } from "./ladder";

export function raceView() {
  const [hand, place] = [h("b"), h("span")];
  const node = h("p.race", { role: "status", hidden: true }, hand, place);

  function update(scene: Scene) {
    const { tournament } = scene;
    node.hidden = tournament?.state !== "playing";
    if (!tournament) return;
    node.classList.toggle("last", isLastHand(tournament));
    write(hand, progress(tournament));
    write(place, standing(tournament, scene));
  }

  return { node, update };
}

export const progress = (tournament: TournamentView) =>
  isLastHand(tournament) ? words.lastHand : words.hand(tournament.played + 1, tournament.hands);

function standing(tournament: TournamentView, { view, gap }: Scene) {
  const { standings, players, table } = tournament;
  const own = standings.find(({ seat }) => seat === view.you.entrant);
  if (!own) {
    if (isRoom(view)) return `${words.table(table)} · ${words.players(players)}`;
    const [first, second] = standings;
    return first && second?.place !== 1 ? words.leads(nameOf(first)) : "";
  }
  if (players === 1) return "";
  const distance = gap === null ? "" : apart(gap, moneyIn(view.rules.currency));
  return [words.placeOf(own.place, players), fate(own) || distance].filter(Boolean).join(" · ");
}

const apart = (gap: number, money: Money) =>
  gap ? (gap < 0 ? words.ahead : words.behind)(money(Math.abs(gap))) : words.level;
