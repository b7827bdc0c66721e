/** In the bar: which hand this is, the player's place, and how far they are from the leader. */

import words from "#words/tournament";
import { isLastHand, nameOf, type Scene } from "../felt/scene";
import { type Money, moneyIn } from "../platform/money";
import type { Entrant, TournamentView } from "../platform/protocol";
import { h, write } from "../ui/dom";
import { fate } from "./ladder";

export function raceView() {
  const [hand, place] = [h("b"), h("span")];
  const node = h("p.race", { role: "status", hidden: true }, hand, place);

  function update({ tournament, view }: Scene) {
    node.hidden = tournament?.state !== "playing";
    if (!tournament) return;
    node.classList.toggle("last", isLastHand(tournament));
    write(hand, progress(tournament));
    write(place, standing(tournament.standings, view.you.entrant, moneyIn(view.rules.currency)));
  }

  return { node, update };
}

export const progress = (tournament: TournamentView) =>
  isLastHand(tournament) ? words.lastHand : words.hand(tournament.played + 1, tournament.hands);

function standing(standings: Entrant[], seat: number | null, money: Money) {
  const own = standings.find((each) => each.seat === seat);
  const rival = standings.find((each) => each !== own);
  if (!rival) return "";
  if (!own) return standings[1]?.place === 1 ? "" : words.leads(nameOf(rival));
  const gap = own.chips - rival.chips;
  const distance = gap ? (gap > 0 ? words.ahead : words.behind)(money(Math.abs(gap))) : words.level;
  return `${words.place(own.place)} · ${fate(own) || distance}`;
}
