/** In the bar: which hand this is, the player's place, and how far they are from the leader. */

import { h, write } from "../dom.js";
import { money } from "../format.js";
import { isLastHand, nameOf } from "../table/scene.js";
import { words } from "./words.js";

/** @import { Entrant, TournamentView } from "../protocol.js" */

export function raceView() {
  const [hand, place] = [h("b"), h("span")];
  const node = h("p", { class: "race", role: "status", hidden: true }, hand, place);

  /** @param {import("../table/scene.js").Scene} scene */
  function update({ tournament, view }) {
    node.hidden = tournament?.state !== "playing";
    if (!tournament) return;
    node.classList.toggle("last", isLastHand(tournament));
    write(hand, progress(tournament));
    write(place, standing(tournament.standings, view.you.entrant));
  }

  return { node, update };
}

/** @param {TournamentView} tournament */
export const progress = (tournament) =>
  isLastHand(tournament) ? words.lastHand : words.hand(tournament.played + 1, tournament.hands);

/** @type {(standings: Entrant[], seat: number | null) => string} */
function standing(standings, seat) {
  const own = standings.find((each) => each.seat === seat);
  const rival = standings.find((each) => each !== own);
  if (!rival) return "";
  if (!own) return standings[1]?.place === 1 ? "" : words.leads(nameOf(rival));
  const gap = own.chips - rival.chips;
  const distance = gap ? (gap > 0 ? words.ahead : words.behind)(money(Math.abs(gap))) : words.level;
  return `${words.place(own.place)} · ${own.out ? words.out : distance}`;
}
