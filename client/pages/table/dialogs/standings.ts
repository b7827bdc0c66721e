import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { nameOf } from "../../../felt/scene";
import { number, tone } from "../../../platform/format";
import type { Standing, Standings, View } from "../../../platform/protocol";
import { ladder } from "../../../tournament/ladder";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { headings } from "../../../ui/tables";
import { openLoaded } from "../../../ui/waiting";
import { live, table, watch } from "../store";

const say = words.standings;

export function openStandings() {
  if (table.view.tournament)
    openDialog(
      say.title,
      live(h("div"), (view) => view.tournament, ranked),
    );
  else openLoaded(say.title, standings, (node, reload) => watch(node, played, reload));
}

const ranked = ({ tournament, you }: View) =>
  tournament && ladder(tournament.standings, you.entrant, table.money);
const played = ({ round, seats }: View) => [round, seats.map(nameOf)];

async function standings() {
  const { players } = await table.results<Standings>(`/api/tables/${table.id}/standings`);
  if (!players.length) return [h("p.muted", say.empty)];
  const columns = [say.player, say.rounds, say.best, say.net];
  return [
    h("table.standings", headings(columns), h("tbody", players.map(row))),
    h("p.muted.small", say.about),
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
        "span.name",
        h("span.rank", number(1 + all.findIndex(({ net }) => net === player.net))),
        nameplate(player),
        player.you && h("small", words.you),
      ),
    ),
    h("td", number(player.rounds)),
    h("td", table.money.signed(player.best)),
    h("td", { class: `amount ${tone(player.net)}` }, table.money.signed(player.net)),
  );
