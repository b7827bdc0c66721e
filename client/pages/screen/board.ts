/** Beside the felt: the standings, and the invite while someone could still sit down. */

import tableWords from "#words/table";
import { hasRoom, isLastHand, nameOf, type Scene } from "../../felt/scene";
import type { createStore } from "../../felt/store";
import { type Money, moneyIn } from "../../platform/money";
import type { Standings } from "../../platform/protocol";
import { persist } from "../../platform/transport";
import { ladder } from "../../tournament/ladder";
import { progress } from "../../tournament/race";
import { fill, h, write } from "../../ui/dom";
import { tablePoster } from "./poster";

const MOST_LISTED = 7;

export function boardView(table: ReturnType<typeof createStore>) {
  const title = h("h2");
  const list = h("div");
  const invitation = tablePoster(table);
  const node = h("aside.board", title, list, invitation);
  let asked = "";

  function update(scene: Scene) {
    const money = moneyIn(scene.view.rules.currency);
    const { tournament, view, act } = scene;
    invitation.hidden = !hasRoom({ ...view, tournament });
    title.classList.toggle("last", Boolean(tournament && isLastHand(tournament)));
    write(title, tournament ? progress(tournament) : tableWords.standings.title);
    const subject = JSON.stringify([view.commitment, view.seats.map(nameOf)]);
    if (tournament) fill(list, ladder(tournament.standings, null, money));
    else if (!act && subject !== asked) showWinnings(subject, money);
  }

  async function showWinnings(subject: string, money: Money) {
    asked = subject;
    const ask = () => table.results<Standings>(`/api/tables/${table.id}/standings`);
    const answer = await persist(ask, { goOn: () => asked === subject }).catch(() => null);
    if (!answer || asked !== subject) return;
    const ranked = answer.players.slice(0, MOST_LISTED).map((each, _, all) => {
      const place = 1 + all.findIndex(({ net }) => net === each.net);
      return { ...each, chips: each.net, out: false, removed: false, place };
    });
    fill(list, ladder(ranked, null, money.signed));
  }

  return { node, update };
}
