/** Beside the felt: the standings, and the invite while someone could still sit down. */

import tableWords from "#words/table";
import words from "#words/tournament";
import type { Scene } from "../../felt/scene";
import { hasRoom, isLastHand, nameOf } from "../../felt/scene";
import { signed } from "../../platform/format";
import type { Invite, Standings } from "../../platform/protocol";
import { persist, request } from "../../platform/transport";
import { ladder } from "../../tournament/ladder";
import { progress } from "../../tournament/race";
import { fill, h, write } from "../../ui/dom";
import { loaded } from "../../ui/waiting";
import { inviteTo } from "../table/dialogs/invite";

const MOST_LISTED = 7;

export function boardView(table: string) {
  const title = h("h2");
  const list = h("div");
  const invitation = tablePoster(table);
  const node = h("aside", { class: "board" }, title, list, invitation);
  let asked = "";

  function update(scene: Scene) {
    const { tournament, view, act } = scene;
    invitation.hidden = !hasRoom(view);
    title.classList.toggle("last", Boolean(tournament && isLastHand(tournament)));
    write(title, tournament ? progress(tournament) : tableWords.standings.title);
    const subject = JSON.stringify([view.commitment, view.seats.map(nameOf)]);
    if (tournament) fill(list, ladder(tournament.standings, null));
    else if (!act && subject !== asked) showWinnings(subject);
  }

  async function showWinnings(subject: string) {
    asked = subject;
    const answer: Standings | null = await persist(
      () => request(`/api/tables/${table}/standings`),
      () => asked === subject,
    ).catch(() => null);
    if (!answer || asked !== subject) return;
    const ranked = answer.players.slice(0, MOST_LISTED).map((each, _, all) => {
      const place = 1 + all.findIndex(({ net }) => net === each.net);
      return { ...each, chips: each.net, out: false, place };
    });
    fill(list, ladder(ranked, null, signed));
  }

  return { node, update };
}

export const tablePoster = (table: string) => poster(() => inviteTo(table), words.tv.scan);

export const poster = (load: () => Promise<Invite>, label: string) =>
  loaded(async () => {
    const { qr, local_only } = await load();
    const { localOnly, qr: alt } = tableWords.invite;
    return [
      local_only
        ? h("p", { class: "notice" }, localOnly, h("code", {}, "caribbean-stud serve --lan"))
        : h("figure", { class: "qr" }, h("img", { src: qr, alt }), h("figcaption", {}, label)),
    ];
  });
