/** The table page. Views come from the server, the director makes scenes, and the parts draw them. */

import { explain } from "../api.js";
import { showRefusal } from "../banner.js";
import { deadEnd } from "../dead-end.js";
import { h, write } from "../dom.js";
import { useCurrency } from "../format.js";
import { ensureGuest } from "../guest.js";
import { tellDeparted } from "../player/return.js";
import { remember } from "../storage.js";
import { intervalView } from "../tournament/interval.js";
import { raceView } from "../tournament/race.js";
import { insist } from "../trouble.js";
import { reloadIfUpgraded } from "../upgrade.js";
import { t } from "../words.js";
import { connect } from "./connection.js";
import { openInvite } from "./dialogs/invite.js";
import { openPayTables } from "./dialogs/pays.js";
import { confirmSwap } from "./dialogs/swap.js";
import { createDirector } from "./director.js";
import { tellFollowers } from "./follow.js";
import { listenForKeys } from "./keys.js";
import { spoken } from "./narration.js";
import { drafting, isAwaited, lastResult, wentBack } from "./scene.js";
import { followBets } from "./seeds.js";
import { play } from "./sound.js";
import { barView } from "./views/bar.js";
import { clockView } from "./views/clock.js";
import { coachView } from "./views/coach.js";
import { dockView } from "./views/dock.js";
import { fanfare } from "./views/fanfare.js";
import { offerView } from "./views/offer.js";
import { stageView } from "./views/stage.js";
import { createWitness } from "./witness.js";
import { words } from "./words.js";

/** @import { View } from "../protocol.js" */
/** @import { Command } from "./connection.js" */

/**
 * @typedef {object} Table What a dialog needs of the page.
 * @property {() => View} view the newest
 * @property {(command: Command) => Promise<void>} send rejects with the refusal
 * @property {() => Promise<void>} refresh
 * @property {(decision?: Command) => Promise<void>} leave for the home page
 */

const id = location.pathname.split("/")[2] ?? "";
/** @type {View} */
let view;
/** @type {Table} */
const table = { view: () => view, send, leave, refresh: () => line.reopen() };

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

/** @param {View} latest */
function receive(latest) {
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

/** @param {import("./scene.js").Scene} scene */
function draw(scene) {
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

/** @param {View} settled */
function celebrate(settled) {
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

/** @param {Command} command */
async function send(command) {
  if (view.you.name === null) {
    await insist(ensureGuest);
    line.reopen(); // the old socket knows only a stranger
  }
  witness.acts();
  await line.send(command);
}

/** @param {Command} [decision] on the hand that the player holds */
async function leave(decision) {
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

/** @param {Command} command */
function act(command) {
  showRefusal("");
  return send(command).catch((error) => showRefusal(explain(error)));
}
