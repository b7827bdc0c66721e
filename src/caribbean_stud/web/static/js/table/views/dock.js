/** Under the table: what is happening, and whichever controls the server allows now. */

import { h, set, write } from "../../dom.js";
import { money } from "../../format.js";
import { icon } from "../../icons.js";
import { confirmFold } from "../dialogs/fold.js";
import { openLastRound } from "../dialogs/round.js";
import { status } from "../narration.js";
import { offerOf } from "../scene.js";
import { seedFor } from "../seeds.js";
import { words } from "../words.js";
import { bettingView } from "./betting.js";

/** @import { Command } from "../connection.js" */
/** @import { Scene } from "../scene.js" */

/**
 * @param {object} parts
 * @param {(command: Command) => Promise<void>} parts.act
 * @param {() => void} parts.onChoose when the player changes the bet that they have in mind
 * @param {HTMLElement} parts.clock
 * @param {{node: HTMLElement, coinWorth: HTMLElement}} parts.coach
 */
export function dockView({ act, onChoose, clock, coach }) {
  /** @type {Scene["view"]} */
  let view;
  /** The turn whose command is still on its way. */
  let pending = "";
  /** @type {HTMLDialogElement | undefined} */
  let question;
  const turn = () => `${view.round} ${view.you.actions}`;

  /** @type {(command: Command, event?: MouseEvent) => Promise<void>} */
  async function send(command, event) {
    // The second half of a double tap must not land on the button that has just appeared.
    if ((event?.detail ?? 0) > 1 || pending === turn()) return;
    const sent = turn();
    pending = sent;
    set(controls, { "aria-busy": "true" });
    await act(command);
    if (pending === sent) pending = "";
    set(controls, { "aria-busy": String(pending === turn()) });
  }

  /** @type {(kind: string, key: string | null, onclick: (event: MouseEvent) => void) => HTMLElement} */
  const button = (kind, key, onclick) =>
    h("button", { class: `button ${kind}`, "aria-keyshortcuts": key, onclick });

  const betting = bettingView({
    onChoose,
    coinWorth: coach.coinWorth,
    onBet: (wager, event) =>
      send({ type: "bet", round: view.round, ...wager, seed: seedFor(view) }, event),
    onPass: (event) => send({ type: "pass", round: view.round }, event),
  });
  const call = button("primary", "C", (event) => send({ type: "call", round: view.round }, event));
  const fold = button("", "F", (event) => {
    /** @type {Command} */
    const command = { type: "fold", round: view.round };
    if (view.you.fold_forfeits) question = confirmFold(view.you, () => send(command));
    else send(command, event);
  });
  const sit = button("primary", null, () => send({ type: "sit" }));
  const topUp = button("primary", null, () => send({ type: "top_up" }));
  const controls = h("div", { class: "controls" }, betting.node, fold, call, sit, topUp);
  const line = h("p", { class: "status" });
  const verify = h(
    "button",
    { class: "button quiet", "aria-keyshortcuts": "V", onclick: () => openLastRound(view) },
    icon("shield"),
    words.verify.button,
  );
  const node = h(
    "div",
    { class: "dock", tabindex: -1 },
    h("div", { class: "note" }, clock, h("div", { class: "lines" }, line, coach.node), verify),
    controls,
  );

  /** @param {Scene} scene */
  function update(scene) {
    view = scene.view;
    const { you } = view;
    const offer = offerOf(scene);
    const focused = node.querySelector(":focus");

    if (offer !== "call") question?.close(); // the clock has answered it
    betting.node.hidden = offer !== "bet";
    call.hidden = fold.hidden = offer !== "call";
    sit.hidden = offer !== "sit";
    topUp.hidden = offer !== "top_up";
    verify.hidden = Boolean(scene.act) || !scene.opened;
    betting.update(view);
    write(call, words.call(money(you.held)));
    write(fold, words.fold);
    write(sit, you.seat ? words.back : words.sit);
    write(topUp, words.topUp);
    write(line, status(scene));
    set(controls, { "aria-busy": String(pending === turn()) });
    // A keyboard keeps its place when the button that it was on goes away.
    if (focused?.closest("[hidden]")) node.focus({ preventScroll: true });
  }

  return { node, update, draft: betting.draft };
}
