/** The table page. Views come from the server, the director makes scenes, and the parts draw them. */

import t from "#words/common";
import words from "#words/table";
import { clockView } from "../../felt/clock";
import { fanfare } from "../../felt/fanfare";
import { spoken } from "../../felt/narration";
import { drafting, isAwaited, lastResult, type Scene } from "../../felt/scene";
import { play } from "../../felt/sound";
import { stageView } from "../../felt/stage";
import { announce } from "../../felt/toast";
import { takeInviting } from "../../platform/open";
import type { View } from "../../platform/protocol";
import { remember } from "../../platform/storage";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { tellDeparted } from "../../player/return";
import { raceView } from "../../tournament/race";
import { h, write } from "../../ui/dom";
import { listenForKeys } from "../../ui/keys";
import { showRefusal } from "../../ui/notice";
import { act } from "./commands";
import { openInvite } from "./dialogs/invite";
import { openPayTables } from "./dialogs/pays";
import { confirmSwap } from "./dialogs/swap";
import { followBets } from "./fairness/seeds";
import { seekOwnTable } from "./moving";
import { table } from "./store";
import { intervalView } from "./tournament/interval";
import { barView } from "./views/bar";
import { coachView } from "./views/coach";
import { dockView } from "./views/dock";
import { offerView } from "./views/offer";
import { witness } from "./witness";

const clock = clockView();
const coach = coachView();
const offer = offerView();
const race = raceView();
const bar = barView(coach.toggle, race.node);
const interval = intervalView();
const dock = dockView(clock.node, coach, offer.node);
const stage = stageView({
  onSit: (seat) => act({ type: "sit", seat }),
  onPayTable: openPayTables,
  onSwap: confirmSwap,
});
const announcer = h("p.visually-hidden", { role: "status" });
const skip = h("button.cover.skip", {
  hidden: true,
  "aria-label": words.menu.shortcuts.Space,
  "aria-keyshortcuts": "Space Enter Escape",
  onclick: table.skip,
});
const room = h(
  "main.room",
  { hidden: true },
  h("h1.visually-hidden", words.table),
  h("div.pit", stage.node),
  dock.node,
  skip,
  announcer,
);

document.title = t.game;
document.body.append(bar.node, room, interval.node);
table.onView(clock.update);
table.onView(followBets);
table.onScene(draw);
announce(table, act);
table.onResult(celebrate);
table.restores.subscribe((count) => count && showRefusal(t.refusals.restored));
table.returns.subscribe(witness.wasAway);
let seat: number | null | undefined;
table.onRevealed(({ you }) => {
  if (seat === undefined) tellDeparted(you.name);
  if (seat === undefined && takeInviting(table.id)) openInvite();
  if (you.seat && you.seat !== seat) remember("table", table.id);
  seat = you.seat;
});

// An upgrade, or news of a missed hand, may have been waiting for a dialog to close.
addEventListener("close", () => setTimeout(table.redraw), { capture: true });
listenForKeys();
seekOwnTable();

function draw(scene: Scene) {
  const { view } = table;
  for (const part of [bar, race, dock, coach, interval, offer]) part.update(scene);
  const entering = room.hidden && interval.node.hidden;
  room.hidden = !interval.node.hidden;
  if (entering) dock.node.focus({ preventScroll: true }); // so the first Tab reaches Bet
  const wager = dock.draft(scene);
  stage.update(wager ? drafting(scene.view, wager) : scene);
  skip.hidden = !scene.act || view.shared_screen || view.paused;
  write(announcer, spoken(scene));
  document.title = isAwaited(view) ? `${words.yourTurn} · ${t.game}` : t.game;
  witness.watch(scene);
  if (!scene.act && !view.you.held && !view.you.cards.length) reloadIfUpgraded();
}

function celebrate(settled: View) {
  const net = lastResult(settled, settled.you.seat)?.net;
  if (fanfare(settled)) play("jackpot");
  else if (net) play(net > 0 ? "win" : "lose");
}
