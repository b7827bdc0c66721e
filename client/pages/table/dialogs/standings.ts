import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { isRoom, nameOf } from "../../../felt/scene";
import { number, tone } from "../../../platform/format";
import type { RoomView, Standing, Standings, View } from "../../../platform/protocol";
import { ladder } from "../../../tournament/ladder";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { headings } from "../../../ui/tables";
import { openLoaded } from "../../../ui/waiting";
import { live, table, watch } from "../store";

const say = words.standings;

export function openStandings() {
  if (isRoom(table.view)) openRoomStandings();
  else if (table.view.tournament)
    openDialog(
      say.title,
      live(h("div"), (view) => view.tournament, ranked),
    );
  else openLoaded(say.title, standings, (node, reload) => watch(node, played, reload));
}

/** No table's socket tells of the others, so the room is asked, once a hand, while this is open. */
function openRoomStandings() {
  let opening = true;
  async function load() {
    const path = `/api/tournaments/${table.view.tournament?.id}`;
    const { standings, your_number } = await table.results<RoomView>(path);
    const list = ladder(standings, your_number, table.money);
    // Someone who is out is far down, and has come to see the leaders.
    const fallen = standings.filter(({ number, out }) => out && number === your_number);
    if (opening && !fallen.length) {
      requestAnimationFrame(() =>
        list.querySelector("[data-own]")?.scrollIntoView({ block: "center" }),
      );
    }
    opening = false;
    return [fallen.length > 0 && ladder(fallen, your_number, table.money), list];
  }
  const hand = ({ tournament }: View) => [tournament?.state, tournament?.played];
  openLoaded(say.title, load, (node, reload) => watch(node, hand, reload));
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
