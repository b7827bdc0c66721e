/** Under the table: what is happening, and whichever controls the server allows now. */

import { fill, h, set, write } from "../../dom.js";
import { money } from "../../format.js";
import { icon } from "../../icons.js";
import { returnButton } from "../../player/return.js";
import { confirmFold } from "../dialogs/fold.js";
import { openLastRound } from "../dialogs/round.js";
import { status } from "../narration.js";
import { lastResult, maySitOut, offerOf } from "../scene.js";
import { seedFor } from "../seeds.js";
import { words } from "../words.js";
import { bettingView } from "./betting.js";
import { sixLine } from "./receipt.js";
import { specialView } from "./special.js";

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
  const turn = () => `${view.round} ${view.you.actions}`;

  /** @param {Command} command */
  async function send(command) {
    if (pending === turn()) return;
    const sent = turn();
    pending = sent;
    set(controls, { "aria-busy": "true" });
    await act(command);
    if (pending === sent) pending = "";
    set(controls, { "aria-busy": String(pending === turn()) });
  }

  /** @type {(kind: string, key: string | null, onclick: () => void) => HTMLElement} */
  const button = (kind, key, onclick) =>
    h("button", { class: `button ${kind}`, "aria-keyshortcuts": key, onclick });

  const onPass = () => send({ type: "pass", round: view.round });
  const betting = bettingView({
    onChoose,
    coinWorth: coach.coinWorth,
    onBet: (wager) =>
      send({
        type: "bet",
        round: view.round,
        commitment: view.commitment,
        ...wager,
        seed: seedFor(view),
      }),
    onPass,
  });
  const call = button("primary", "C", () => send({ type: "call", round: view.round }));
  const fold = button("", "F", () => {
    /** @type {Command} */
    const command = { type: "fold", round: view.round };
    if (view.you.fold_forfeits) confirmFold(view, () => send(command));
    else send(command);
  });
  const sit = button("primary", null, () => send({ type: "sit" }));
  const topUp = button("primary", null, () => send({ type: "top_up" }));
  const resume = button("primary", null, () => send({ type: "resume" }));
  const passBroke = button("quiet", null, onPass);
  const returning = returnButton();
  const controls = h(
    "div",
    { class: "controls" },
    betting.node,
    fold,
    call,
    sit,
    topUp,
    resume,
    passBroke,
    returning,
  );
  const line = h("p", { class: "status" });
  const special = specialView();
  const six = h("div", { class: "won-six" });
  const verify = h(
    "button",
    { class: "button quiet", "aria-keyshortcuts": "V", onclick: () => openLastRound(view) },
    icon("shield"),
    words.verify.button,
  );
  const node = h(
    "div",
    { class: "dock", tabindex: -1 },
    h(
      "div",
      { class: "note" },
      clock,
      h("div", { class: "lines" }, line, betting.notice, special.node, six, coach.node),
      verify,
    ),
    controls,
  );

  /** @param {Scene} scene */
  function update(scene) {
    view = scene.view;
    const { you } = view;
    const offer = offerOf(scene);
    const focused = node.querySelector(":focus");

    betting.node.hidden = offer !== "bet";
    call.hidden = fold.hidden = offer !== "call";
    sit.hidden = offer !== "sit";
    topUp.hidden = offer !== "top_up";
    resume.hidden = offer !== "resume";
    passBroke.hidden = topUp.hidden || !maySitOut(view);
    returning.hidden = you.name !== null;
    verify.hidden = Boolean(scene.act) || !scene.opened || !lastResult(view, you.seat);
    betting.update(view);
    special.update(scene);
    const won = !verify.hidden && lastResult(view, you.seat)?.six;
    fill(six, won && sixLine(won));
    write(call, words.call(money(you.call)));
    write(fold, words.fold);
    write(sit, you.seat ? words.back : words.sit);
    write(topUp, words.topUp);
    write(resume, words.resume);
    write(passBroke, words.pass);
    write(line, status(scene));
    set(controls, { "aria-busy": String(pending === turn()) });
    // A keyboard keeps its place when the button that it was on goes away.
    if (focused?.closest("[hidden], :disabled")) node.focus({ preventScroll: true });
  }

  return { node, update, draft: betting.draft };
}
