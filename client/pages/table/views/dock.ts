/** Under the table: what is happening, and whichever controls the server allows now. */

import words from "#words/table";
import type { Command } from "../../../felt/connection";
import { status } from "../../../felt/narration";
import { sixLine } from "../../../felt/receipt";
import type { Scene } from "../../../felt/scene";
import { lastResult, maySitOut, offerOf } from "../../../felt/scene";
import { money } from "../../../platform/format";
import { returnButton } from "../../../player/return";
import { fill, h, set, write } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { confirmFold } from "../dialogs/fold";
import { openLastRound } from "../dialogs/round";
import { seedFor } from "../fairness/seeds";
import { bettingView } from "./betting";
import { specialView } from "./special";

export function dockView({
  act,
  onChoose,
  clock,
  coach,
}: {
  act: (command: Command) => Promise<void>;
  /** when the player changes the bet that they have in mind */
  onChoose: () => void;
  clock: HTMLElement;
  coach: { node: HTMLElement; coinWorth: HTMLElement };
}) {
  let view: Scene["view"];
  /** The turn whose command is still on its way. */
  let pending = "";
  const turn = () => `${view.round} ${view.you.actions}`;

  async function send(command: Command) {
    if (pending === turn()) return;
    const sent = turn();
    pending = sent;
    set(controls, { "aria-busy": "true" });
    await act(command);
    if (pending === sent) pending = "";
    set(controls, { "aria-busy": String(pending === turn()) });
  }

  const button = (kind: string, key: string | null, onclick: () => void) =>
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
    const command: Command = { type: "fold", round: view.round };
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

  function update(scene: Scene) {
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
