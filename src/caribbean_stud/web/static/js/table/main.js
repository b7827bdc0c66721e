/** The table page. Views come from the server, the director makes scenes, and the parts draw them. */

import { explain } from "../api.js";
import { fill, h, write } from "../dom.js";
import { ensureGuest } from "../guest.js";
import { siteHeader } from "../header.js";
import { remember } from "../storage.js";
import { noteHand } from "../unfinished.js";
import { t } from "../words.js";
import { connect } from "./connection.js";
import { openInvite } from "./dialogs/invite.js";
import { openPayTables } from "./dialogs/pays.js";
import { createDirector } from "./director.js";
import { listenForKeys } from "./keys.js";
import { spoken } from "./narration.js";
import { drafting, isAwaited, lastResult } from "./scene.js";
import { play } from "./sound.js";
import { bannerView } from "./views/banner.js";
import { barView } from "./views/bar.js";
import { clockView } from "./views/clock.js";
import { coachView } from "./views/coach.js";
import { dockView } from "./views/dock.js";
import { fanfare } from "./views/fanfare.js";
import { stageView } from "./views/stage.js";
import { words } from "./words.js";

/** @import { View } from "../protocol.js" */
/** @import { Command } from "./connection.js" */

/**
 * @typedef {object} Table What a dialog needs of the page.
 * @property {() => View} view the newest
 * @property {(command: Command) => Promise<void>} send rejects with the refusal
 */

const id = location.pathname.split("/")[2] ?? "";
/** @type {View} */
let view;
/** @type {Table} */
const table = { view: () => view, send };

const banner = bannerView();
const clock = clockView();
const coach = coachView();
const bar = barView(table, coach.toggle);
const dock = dockView({ act, onChoose: () => director.redraw(), clock: clock.node, coach });
const stage = stageView({
  onVacancy: (seat) => (view.you.seat ? openInvite(table, seat) : act({ type: "sit", seat })),
  onPayTable: () => openPayTables(view.rules),
});
const announcer = h("p", { class: "visually-hidden", role: "status" });
const room = h(
  "main",
  { class: "room", hidden: true },
  h("h1", { class: "visually-hidden" }, words.table),
  h("div", { class: "pit" }, stage.node),
  dock.node,
  announcer,
);
const director = createDirector(draw, celebrate);

document.title = t.game;
document.body.append(bar.node, room, banner.node);
const line = connect(id, { onView: receive, onLine: banner.showLine, onGone: deadEnd });
// While capturing, so that the tap which starts an act is over before it can skip one.
addEventListener("click", director.skip, { capture: true });
listenForKeys(director.skip);

/** @param {View} latest */
function receive(latest) {
  if (latest.you.seat !== view?.you.seat && latest.you.seat) remember("table", id);
  if (latest.you.held !== view?.you.held) noteHand(latest);
  view = latest;
  room.hidden = false;
  clock.update(view);
  director.receive(view);
}

/** @param {import("./scene.js").Scene} scene */
function draw(scene) {
  for (const part of [bar, dock, coach]) part.update(scene);
  const wager = dock.draft(scene);
  stage.update(wager ? drafting(scene.view, wager) : scene);
  room.classList.toggle("acting", Boolean(scene.act));
  write(announcer, spoken(scene));
  document.title = isAwaited(view) ? `${words.yourTurn} · ${t.game}` : t.game;
}

/** @param {View} settled */
function celebrate(settled) {
  const winners = settled.last_round?.seats.filter(({ prize }) => prize) ?? [];
  const net = lastResult(settled, settled.you.seat)?.net;
  if (winners.length) {
    fanfare(settled, winners);
    play("jackpot");
  } else if (net) {
    play(net > 0 ? "win" : "lose");
  }
}

/** @param {Command} command */
async function send(command) {
  if (view.you.name === null) {
    await ensureGuest();
    line.reopen(); // the old socket knows only a stranger
  }
  await line.send(command);
}

/** @param {Command} command */
function act(command) {
  banner.showRefusal("");
  return send(command).catch((error) => banner.showRefusal(explain(error)));
}

/** @param {import("../api.js").Refusal} refusal */
function deadEnd(refusal) {
  fill(
    document.body,
    siteHeader("play"),
    h(
      "main",
      { class: "page stack dead-end" },
      h("h1", {}, words.noTable),
      h("p", { class: "muted" }, explain(refusal)),
      h("a", { class: "button primary large", href: "/" }, words.home),
    ),
  );
}
