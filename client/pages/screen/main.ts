/** The shared screen. It asks as a spectator, whoever this browser is, and takes no input. */

import t from "#words/common";
import words from "#words/screen";
import tableWords from "#words/table";
import { clockView } from "../../felt/clock";
import { fanfare } from "../../felt/fanfare";
import { hasRoom, present, type Scene } from "../../felt/scene";
import { stageView } from "../../felt/stage";
import { createStore } from "../../felt/store";
import { announce } from "../../felt/toast";
import type { View } from "../../platform/protocol";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { resultView } from "../../tournament/result";
import { heading, roll } from "../../tournament/roll";
import { button } from "../../ui/controls";
import { fill, h, write } from "../../ui/dom";
import { languageSwitch } from "../../ui/header";
import { boardView, poster, tablePoster } from "./board";
import { caption } from "./caption";

const table = createStore(true);
const nothing = () => {};
const stage = stageView({ onSit: nothing, onPayTable: nothing, onSwap: nothing });
const clock = clockView();
const board = boardView(table);
const line = h("p", { role: "status" });
const room = h(
  "main.show",
  { hidden: true },
  h("h1.visually-hidden", tableWords.screen.title),
  h("div.pit", stage.node),
  h("div.caption", clock.node, line),
  board.node,
);
const interval = h("main.break", { hidden: true });

let subject = "";

document.title = `${tableWords.screen.title} · ${t.game}`;
document.body.append(room, interval, tools());
table.onView(clock.update);
table.onScene(draw);
announce(table);
table.onResult(fanfare);
table.returns.subscribe((count) => count && stayAwake());

function draw(scene: Scene) {
  const { tournament, view } = scene;
  const lobby = tournament?.state === "waiting";
  const now = lobby ? JSON.stringify(view.seats) : (tournament?.result ?? "");
  if (now !== subject) fill(interval, lobby ? gathering(view) : now && ending(now));
  subject = now;
  interval.hidden = !now;
  room.hidden = Boolean(now);
  // The last hand stays on the felt until the first new bet.
  const betting = !scene.act && view.seats.some(({ status }) => status === "bet");
  stage.update(betting ? present(view) : scene);
  board.update(scene);
  write(line, caption(scene));
  if (!scene.act) reloadIfUpgraded();
}

const invitation = tablePoster(table.id);

const gathering = (view: View) =>
  h("div.lobby", heading(view), hasRoom(view) && invitation, h("div", roll(view)));

function ending(result: string) {
  const { node, arrived } = resultView(result);
  return h(
    "div.ending",
    node,
    poster(() => arrived.then(({ link }) => link), words.result),
  );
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
