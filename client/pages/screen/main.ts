/** The shared screen. It asks as a spectator, whoever this browser is, and takes no input. */

import t from "#words/common";
import tableWords from "#words/table";
import words from "#words/tournament";
import { clockView } from "../../felt/clock";
import { connect } from "../../felt/connection";
import { createDirector } from "../../felt/director";
import { fanfare } from "../../felt/fanfare";
import { tellFollowers } from "../../felt/follow";
import type { Scene } from "../../felt/scene";
import { hasRoom, present } from "../../felt/scene";
import { stageView } from "../../felt/stage";
import { useCurrency } from "../../platform/format";
import type { View } from "../../platform/protocol";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { resultView } from "../../tournament/result";
import { deadEnd } from "../../ui/dead-end";
import { fill, h, write } from "../../ui/dom";
import { languageSwitch } from "../../ui/header";
import { heading, roll } from "../table/tournament/lobby";
import { boardView, poster, tablePoster } from "./board";
import { caption } from "./caption";

const id = location.pathname.split("/")[2] ?? "";
const nothing = () => {};
const stage = stageView({ onVacancy: nothing, onPayTable: nothing, onSwap: nothing });
const clock = clockView();
const board = boardView(id);
const line = h("p", { role: "status" });
const room = h(
  "main",
  { class: "show", hidden: true },
  h("h1", { class: "visually-hidden" }, tableWords.screen.title),
  h("div", { class: "pit" }, stage.node),
  h("div", { class: "caption" }, clock.node, line),
  board.node,
);
const interval = h("main", { class: "break", hidden: true });
const director = createDirector(draw, celebrate);
let subject = "";

document.title = `${tableWords.screen.title} · ${t.game}`;
document.body.append(room, interval, tools());
connect(
  id,
  { onView: receive, onBack: stayAwake, onGone: (why) => deadEnd(tableWords.noTable, why) },
  true,
);

function receive(view: View) {
  useCurrency(view.rules.currency);
  clock.update(view);
  tellFollowers(view);
  director.receive(view);
}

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

const invitation = tablePoster(id);

const gathering = (view: View) =>
  h(
    "div",
    { class: "lobby" },
    heading(view),
    hasRoom(view) && invitation,
    h("div", {}, roll(view)),
  );

function ending(result: string) {
  const { node, arrived } = resultView(result);
  return h(
    "div",
    { class: "ending" },
    node,
    poster(() => arrived.then(({ link }) => link), words.tv.result),
  );
}

function celebrate({ last_round }: View) {
  const winners = last_round?.seats.filter(({ prize }) => prize) ?? [];
  if (last_round && winners.length) fanfare(last_round, winners);
}

/** Only a secure page may, and it must ask again each time that it comes into view. */
function stayAwake() {
  navigator.wakeLock?.request("screen").catch(nothing);
}

function tools() {
  const onclick = () => document.documentElement.requestFullscreen();
  return h(
    "nav",
    { class: "corner" },
    languageSwitch(),
    document.fullscreenEnabled &&
      h("button", { class: "button quiet", onclick }, words.tv.fullScreen),
  );
}
