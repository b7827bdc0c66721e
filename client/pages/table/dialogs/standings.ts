import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { nameOf } from "../../../felt/scene";
import { number, signed, tone } from "../../../platform/format";
import type { Standing, Standings, View } from "../../../platform/protocol";
import { request } from "../../../platform/transport";
import { ladder } from "../../../tournament/ladder";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { following, openLoaded } from "../../../ui/waiting";

const say = words.standings;

export function openStandings(view: View) {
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

async function standings(table: string) {
  const { players }: Standings = await request(`/api/tables/${table}/standings`);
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

const row = (player: Standing, _: number, all: Standing[]) =>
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
