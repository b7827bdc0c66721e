/** The table page. Views come from the server, the director makes scenes, and the parts draw them. */

import t from "#words/common";
import words from "#words/table";
import { clockView } from "../../felt/clock";
import type { Command } from "../../felt/connection";
import { connect } from "../../felt/connection";
import { createDirector } from "../../felt/director";
import { fanfare } from "../../felt/fanfare";
import { tellFollowers } from "../../felt/follow";
import { spoken } from "../../felt/narration";
import type { Scene } from "../../felt/scene";
import { drafting, isAwaited, lastResult, wentBack } from "../../felt/scene";
import { play } from "../../felt/sound";
import { stageView } from "../../felt/stage";
import { useCurrency } from "../../platform/format";
import { ensureGuest } from "../../platform/guest";
import type { View } from "../../platform/protocol";
import { remember } from "../../platform/storage";
import { explain } from "../../platform/transport";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { tellDeparted } from "../../player/return";
import { raceView } from "../../tournament/race";
import { deadEnd } from "../../ui/dead-end";
import { h, write } from "../../ui/dom";
import { listenForKeys } from "../../ui/keys";
import { showRefusal } from "../../ui/notice";
import { insist } from "../../ui/trouble";
import { openInvite } from "./dialogs/invite";
import { openPayTables } from "./dialogs/pays";
import { confirmSwap } from "./dialogs/swap";
import { followBets } from "./fairness/seeds";
import { intervalView } from "./tournament/interval";
import { barView } from "./views/bar";
import { coachView } from "./views/coach";
import { dockView } from "./views/dock";
import { offerView } from "./views/offer";
import { createWitness } from "./witness";

/** What a dialog needs of the page. */
export type Table = {
  /** the newest */
  view: () => View;
  /** rejects with the refusal */
  send: (command: Command) => Promise<void>;
  refresh: () => Promise<void>;
  /** for the home page */
  leave: (decision?: Command) => Promise<void>;
};

const id = location.pathname.split("/")[2] ?? "";
let view: View;
const table: Table = { view: () => view, send, leave, refresh: () => line.reopen() };

const witness = createWitness(table.view);
const clock = clockView();
const coach = coachView();
const offer = offerView();
const race = raceView();
const bar = barView(table, coach.toggle, race.node);
const interval = intervalView(table, act);
const dock = dockView({ act, onChoose: () => director.redraw(), clock: clock.node, coach });
const stage = stageView({
  onVacancy: (seat) => (view.you.seat ? openInvite(table, seat) : act({ type: "sit", seat })),
  onPayTable: () => openPayTables(view),
  onSwap: (card) => confirmSwap(view, card, act),
});
const announcer = h("p", { class: "visually-hidden", role: "status" });
const skip = h("button", {
  class: "cover skip",
  hidden: true,
  "aria-label": words.menu.shortcuts.Space,
  "aria-keyshortcuts": "Space Enter Escape",
  onclick: () => director.skip(),
});
const room = h(
  "main",
  { class: "room", hidden: true },
  h("h1", { class: "visually-hidden" }, words.table),
  h("div", { class: "pit" }, stage.node),
  dock.node,
  offer.node,
  skip,
  announcer,
);
const director = createDirector(draw, celebrate);

document.title = t.game;
document.body.append(bar.node, room, interval.node);
const line = connect(id, {
  onView: receive,
  onBack: witness.wasAway,
  onGone: (why) => deadEnd(words.noTable, why),
});
// An upgrade, or news of a missed hand, may have been waiting for a dialog to close.
addEventListener("close", () => setTimeout(director.redraw), { capture: true });
listenForKeys();

function receive(latest: View) {
  if (latest.you.seat !== view?.you.seat && latest.you.seat) remember("table", id);
  if (!view) tellDeparted(latest.you.name);
  else if (wentBack(view, latest)) showRefusal(t.refusals.restored);
  view = latest;
  followBets(view);
  useCurrency(view.rules.currency);
  clock.update(view);
  tellFollowers(view);
  director.receive(view);
}

function draw(scene: Scene) {
  for (const part of [bar, race, dock, coach, interval, offer]) part.update(scene);
  room.hidden = !interval.node.hidden;
  const wager = dock.draft(scene);
  stage.update(wager ? drafting(scene.view, wager) : scene);
  skip.hidden = !scene.act || view.shared_screen;
  write(announcer, spoken(scene));
  document.title = isAwaited(view) ? `${words.yourTurn} · ${t.game}` : t.game;
  witness.watch(scene);
  if (!scene.act && !view.you.held && !view.you.cards.length) reloadIfUpgraded();
}

function celebrate(settled: View) {
  const last = settled.last_round;
  const winners = last?.seats.filter(({ prize }) => prize) ?? [];
  const net = lastResult(settled, settled.you.seat)?.net;
  if (last && winners.length) {
    fanfare(last, winners);
    play("jackpot");
  } else if (net) {
    play(net > 0 ? "win" : "lose");
  }
}

async function send(command: Command) {
  if (view.you.name === null) {
    await insist(ensureGuest);
    line.reopen(); // the old socket knows only a stranger
  }
  witness.acts();
  await line.send(command);
}

/** @param decision on the hand that the player holds */
async function leave(decision?: Command) {
  witness.acts();
  witness.leaves(true);
  try {
    if (decision) await line.send(decision);
    await line.send({ type: "leave", once_decided: true });
  } catch (error) {
    witness.leaves(false);
    throw error;
  }
  if (view.you.seat === null) remember("table", null); // a tournament keeps the seat
  location.assign("/");
}

function act(command: Command) {
  showRefusal("");
  return send(command).catch((error) => showRefusal(explain(error)));
}
