/** The shared screen. It asks as a spectator, whoever this browser is, and takes no input. */

import { deadEnd } from "../dead-end.js";
import { fill, h, write } from "../dom.js";
import { useCurrency } from "../format.js";
import { languageSwitch } from "../header.js";
import { connect } from "../table/connection.js";
import { createDirector } from "../table/director.js";
import { tellFollowers } from "../table/follow.js";
import { hasRoom, present } from "../table/scene.js";
import { clockView } from "../table/views/clock.js";
import { fanfare } from "../table/views/fanfare.js";
import { stageView } from "../table/views/stage.js";
import { words as tableWords } from "../table/words.js";
import { heading, roll } from "../tournament/lobby.js";
import { resultView } from "../tournament/result.js";
import { words } from "../tournament/words.js";
import { reloadIfUpgraded } from "../upgrade.js";
import { t } from "../words.js";
import { boardView, poster, tablePoster } from "./board.js";
import { caption } from "./caption.js";

/** @import { View } from "../protocol.js" */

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

/** @param {View} view */
function receive(view) {
  useCurrency(view.rules.currency);
  clock.update(view);
  tellFollowers(view);
  director.receive(view);
}

/** @param {import("../table/scene.js").Scene} scene */
function draw(scene) {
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

/** @param {View} view */
const gathering = (view) =>
  h(
    "div",
    { class: "lobby" },
    heading(view),
    hasRoom(view) && invitation,
    h("div", {}, roll(view)),
  );

/** @param {string} result */
function ending(result) {
  const { node, arrived } = resultView(result);
  return h(
    "div",
    { class: "ending" },
    node,
    poster(() => arrived.then(({ link }) => link), words.tv.result),
  );
}

/** @param {View} view */
function celebrate({ last_round }) {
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
