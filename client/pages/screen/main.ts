/** The shared screen. It asks as a spectator, whoever this browser is, and takes no input. */

import t from "#words/common";
import words from "#words/screen";
import tableWords from "#words/table";
import { clockView } from "../../felt/clock";
import { fanfare } from "../../felt/fanfare";
import { present, type Scene } from "../../felt/scene";
import { stageView } from "../../felt/stage";
import { createStore } from "../../felt/store";
import { announce } from "../../felt/toast";
import type { RoomView, View } from "../../platform/protocol";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { resultView } from "../../tournament/result";
import { followRoom } from "../../tournament/room";
import { button } from "../../ui/controls";
import { fill, h, write } from "../../ui/dom";
import { languageSwitch } from "../../ui/header";
import { loaded } from "../../ui/waiting";
import { boardView } from "./board";
import { caption } from "./caption";
import { floorView } from "./floor";
import { lobbyView } from "./lobby";
import { qrCode, tablePoster } from "./poster";
import { createSuspense } from "./suspense";

/** A rush of arrivals is one change. */
const GATHER_MS = 150;

const table = createStore(true);
const nothing = () => {};
const stage = stageView({ onSit: nothing, onPayTable: nothing, onSwap: nothing });
const clock = clockView();
const board = boardView(table);
const line = h("p", { role: "status" });
const felt = h(
  "main.show",
  { hidden: true },
  h("h1.visually-hidden", tableWords.screen.title),
  h("div.pit", stage.node),
  h("div.caption", clock.node, line),
  board.node,
);
const interval = h("main.break", { hidden: true });

const [lobby, floor, withhold] = [lobbyView(), floorView(), createSuspense()];
const hasSeveralTables = ({ tournament }: View) => (tournament?.tables ?? 1) > 1;

let subject = "";
let scene: Scene | undefined;
let invitation: Element | undefined;
/** The whole room as it is, and as it may be shown. */
let room: { now: RoomView; told: RoomView } | undefined;
let askAgain: (() => void) | undefined;
let asking = 0;

document.title = `${tableWords.screen.title} · ${t.game}`;
document.body.append(felt, floor.node, interval, tools());
table.onView(clock.update);
table.onView(watchRoom);
table.onScene((latest) => {
  scene = latest;
  draw();
  if (!hasSeveralTables(latest.view)) drawFelt(latest);
});
announce(table);
table.onResult((view) => hasSeveralTables(view) || fanfare(view));
table.returns.subscribe((count) => count && stayAwake());

function watchRoom({ tournament }: View) {
  if (!tournament || asking) return;
  if (askAgain) {
    asking = window.setTimeout(() => {
      asking = 0;
      askAgain?.();
    }, GATHER_MS);
  }
  askAgain ??= followRoom(tournament.id, hear, true);
}

function hear(now: RoomView) {
  room = { now, told: withhold(now) };
  draw();
}

function draw() {
  if (!scene) return;
  const { view } = scene;
  const several = hasSeveralTables(view);
  const tournament = several ? view.tournament : scene.tournament;
  const result = several && room?.told.result !== tournament?.result ? null : tournament?.result;
  const now = tournament?.state === "waiting" ? "lobby" : (result ?? "");
  if (now !== subject) fill(interval, now === "lobby" ? lobby.node : now && ending(now));
  subject = now;
  document.body.classList.toggle("several", several);
  interval.hidden = !now;
  felt.hidden = Boolean(now) || several;
  floor.node.hidden = Boolean(now) || !several || !room;
  if (now === "lobby") {
    invitation ??= tablePoster(table);
    lobby.update(view, room?.now, invitation);
  }
  if (room && !floor.node.hidden) floor.update(view, room.now, room.told);
  if (several ? room?.now === room?.told : !scene.act) reloadIfUpgraded();
}

function drawFelt(scene: Scene) {
  const { view, act } = scene;
  // The last hand stays on the felt until the first new bet.
  const betting = !act && view.seats.some(({ status }) => status === "bet");
  stage.update(betting ? present(view) : scene);
  board.update(scene);
  write(line, caption(scene));
}

function ending(result: string) {
  const { summary, arrived } = resultView(result);
  const poster = loaded(async () => [qrCode((await arrived).link, words.result)]);
  return h("div.ending", summary, poster);
}

/** Only a secure page may, and it must ask again each time that it comes into view. */
function stayAwake() {
  navigator.wakeLock?.request("screen").catch(nothing);
}

function tools() {
  const onclick = () => document.documentElement.requestFullscreen();
  return h(
    "nav.corner",
    languageSwitch(),
    document.fullscreenEnabled && button("quiet", words.fullScreen, onclick),
  );
}
