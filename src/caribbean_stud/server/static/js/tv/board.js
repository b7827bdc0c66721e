/** Beside the felt: the standings, and the invite while someone could still sit down. */

import { persist, request } from "../api.js";
import { fill, h, write } from "../dom.js";
import { signed } from "../format.js";
import { inviteTo } from "../table/dialogs/invite.js";
import { loaded } from "../table/dialogs/waiting.js";
import { hasRoom, isLastHand, nameOf } from "../table/scene.js";
import { words as tableWords } from "../table/words.js";
import { ladder } from "../tournament/ladder.js";
import { progress } from "../tournament/race.js";
import { words } from "../tournament/words.js";

/** @import { Invite, Standings } from "../protocol.js" */

const MOST_LISTED = 7;

/** @param {string} table */
export function boardView(table) {
  const title = h("h2");
  const list = h("div");
  const invitation = tablePoster(table);
  const node = h("aside", { class: "board" }, title, list, invitation);
  let asked = "";

  /** @param {import("../table/scene.js").Scene} scene */
  function update(scene) {
    const { tournament, view, act } = scene;
    invitation.hidden = !hasRoom(view);
    title.classList.toggle("last", Boolean(tournament && isLastHand(tournament)));
    write(title, tournament ? progress(tournament) : tableWords.standings.title);
    const subject = JSON.stringify([view.commitment, view.seats.map(nameOf)]);
    if (tournament) fill(list, ladder(tournament.standings, null));
    else if (!act && subject !== asked) showWinnings(subject);
  }

  /** @param {string} subject */
  async function showWinnings(subject) {
    asked = subject;
    /** @type {Standings | null} */
    const answer = await persist(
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

/** @param {string} table */
export const tablePoster = (table) => poster(() => inviteTo(table), words.tv.scan);

/** @type {(load: () => Promise<Invite>, label: string) => HTMLElement} */
export const poster = (load, label) =>
  loaded(async () => {
    const { qr, local_only } = await load();
    const { localOnly, qr: alt } = tableWords.invite;
    return [
      local_only
        ? h("p", { class: "notice" }, localOnly, h("code", {}, "caribbean-stud serve --lan"))
        : h("figure", { class: "qr" }, h("img", { src: qr, alt }), h("figcaption", {}, label)),
    ];
  });
