/** Under the table: what is happening, and whichever controls the server allows now. */

import words from "#words/table";
import { status } from "../../../felt/narration";
import { sixLine } from "../../../felt/receipt";
import { lastResult, maySitOut, offerOf, type Scene, type Wager } from "../../../felt/scene";
import { tone } from "../../../platform/format";
import { returnButton } from "../../../player/return";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { act, type Command } from "../commands";
import { confirmFold } from "../dialogs/fold";
import { openLastRound } from "../dialogs/round";
import { openStandings } from "../dialogs/standings";
import { seedFor } from "../fairness/seeds";
import { table } from "../store";
import { bettingView } from "./betting";
import { specialView } from "./special";

type Coach = { node: HTMLElement; coinWorth: HTMLElement };

export function dockView(clock: HTMLElement, coach: Coach, codeOffer: HTMLElement) {
  /** The turn whose command is still on its way. */
  let pending = "";
  const turn = () => `${table.view.round} ${table.view.you.actions}`;

  async function once(command: Command) {
    if (pending === turn()) return;
    const sent = turn();
    pending = sent;
    set(controls, { "aria-busy": "true" });
    await act(command);
    if (pending === sent) pending = "";
    set(controls, { "aria-busy": String(pending === turn()) });
  }

  const decide = (type: "pass" | "call") => once({ type, round: table.view.round });
  function bet(wager: Wager) {
    const { round, commitment } = table.view;
    once({ type: "bet", round, commitment, ...wager, seed: seedFor(table.view) });
  }
  function foldWarily() {
    const command: Command = { type: "fold", round: table.view.round };
    if (table.view.you.fold_forfeits) confirmFold(() => once(command));
    else once(command);
  }

  const betting = bettingView(bet, () => decide("pass"), coach.coinWorth);
  const call = button("primary", "", () => decide("call"), { "aria-keyshortcuts": "C" });
  const fold = button("", words.fold, foldWarily, { "aria-keyshortcuts": "F" });
  const sit = button("primary", "", () => once({ type: "sit" }));
  const topUp = button("primary", words.topUp, () => {
    betting.startAfresh();
    once({ type: "top_up" });
  });
  const resume = button("primary", words.resume, () => once({ type: "resume" }));
  const passBroke = button("quiet", words.pass, () => decide("pass"));
  const follow = button("", [icon("trophy"), words.standings.title], openStandings);
  const elsewhere = h("p.other-tables", { role: "status" });
  const returning = returnButton();
  const controls = h(
    "div.controls",
    betting.node,
    fold,
    call,
    sit,
    topUp,
    resume,
    passBroke,
    follow,
    elsewhere,
    returning,
  );
  const line = h("p.status");
  const special = specialView();
  const six = h("div.won-six");
  const details = button("quiet details", [icon("receipt"), words.round.details], openLastRound, {
    "aria-keyshortcuts": "V",
  });
  const node = h(
    "div.dock",
    { tabindex: -1 },
    controls,
    h(
      "div.note",
      clock,
      h("div.lines", line, betting.notice, codeOffer, special.node, six, coach.node),
      details,
    ),
  );

  function update(scene: Scene) {
    const { view } = scene;
    const { you } = view;
    const offer = offerOf(scene);
    const focused = node.querySelector(":focus");

    betting.node.hidden = offer !== "bet";
    call.hidden = fold.hidden = offer !== "call";
    sit.hidden = offer !== "sit";
    topUp.hidden = offer !== "top_up";
    resume.hidden = offer !== "resume";
    passBroke.hidden = topUp.hidden || !maySitOut(view);
    const racing = scene.tournament?.standings.some(
      ({ seat, out }) => seat === you.entrant && !out,
    );
    follow.hidden = !scene.tournament || Boolean(racing || offer || scene.act);
    const waits = racing && scene.tournament?.waiting && !offer && !scene.act && !view.paused;
    write(elsewhere, waits ? words.status.otherTables : "");
    returning.hidden = you.name !== null;
    details.hidden = Boolean(scene.act) || !scene.opened || !lastResult(view, you.seat);
    betting.update(view);
    special.update(scene);
    const won = !details.hidden && lastResult(view, you.seat)?.six;
    if (won || six.hasChildNodes()) fill(six, won && sixLine(won));
    write(call, words.call(table.money(you.call)));
    write(sit, you.seat ? words.back : words.sit);
    write(line, status(scene));
    line.className = `status ${tone(((offer || waits) && !details.hidden && lastResult(view, you.seat)?.net) || 0)}`;
    set(controls, { "aria-busy": String(pending === turn()) });
    // A keyboard keeps its place when the button that it was on goes away.
    if (focused?.closest("[hidden], :disabled")) node.focus({ preventScroll: true });
  }

  return { node, update, draft: betting.draft };
}
