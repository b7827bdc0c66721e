import { request } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { number, signed, tone } from "../../format.js";
import { ladder } from "../../tournament/ladder.js";
import { nameOf } from "../scene.js";
import { nameplate } from "../views/name.js";
import { words } from "../words.js";
import { following, openLoaded } from "./waiting.js";

/** @import { Standing, Standings } from "../../protocol.js" */

const say = words.standings;

/** @param {import("../../protocol.js").View} view */
export function openStandings(view) {
  if (!view.tournament) {
    openLoaded(
      say.title,
      () => standings(view.id),
      ({ round, seats }) => [round, seats.map(nameOf)],
    );
    return;
  }
  const ranked = following(
    h("div"),
    view,
    ({ tournament }) => tournament,
    ({ tournament, you }) => [tournament && ladder(tournament.standings, you.entrant)],
  );
  openDialog(say.title, ranked);
}

/** @param {string} table */
async function standings(table) {
  /** @type {Standings} */
  const { players } = await request(`/api/tables/${table}/standings`);
  if (!players.length) return [h("p", { class: "muted" }, say.empty)];
  const headings = [say.player, say.rounds, say.best, say.net];
  return [
    h(
      "table",
      { class: "standings" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", {}, players.map(row)),
    ),
    h("p", { class: "muted small" }, say.about),
  ];
}

/** @type {(player: Standing, index: number, all: Standing[]) => HTMLElement} */
const row = (player, _, all) =>
  h(
    "tr",
    { class: player.you && "you" },
    h(
      "th",
      { scope: "row" },
      h(
        "span",
        { class: "name" },
        h("span", { class: "rank" }, number(1 + all.findIndex(({ net }) => net === player.net))),
        nameplate(player),
        player.you && h("small", {}, words.you),
      ),
    ),
    h("td", {}, number(player.rounds)),
    h("td", {}, signed(player.best)),
    h("td", { class: `amount ${tone(player.net)}` }, signed(player.net)),
  );
