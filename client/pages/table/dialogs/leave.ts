/** Leaving the table. A hand is never played for someone who is there to choose. */

import words from "#words/table";
import { hand } from "../../../felt/card";
import { follow } from "../../../felt/follow";
import { money } from "../../../platform/format";
import { Refusal } from "../../../platform/transport";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { outcomeLine } from "../../../ui/waiting";
import type { Table } from "../main";
import { forfeitWarning } from "./fold";

const say = words.leave;

export const leave = async (table: Table) => {
  const { tournament, you } = table.view();
  const stillIn = tournament?.state === "playing" && you.left_out !== "out";
  return stillIn ? warnFirst(table) : go(table);
};

function warnFirst(table: Table) {
  const outcome = outcomeLine();
  const dialog = openDialog(
    say.midway,
    h("p", {}, say.playsOn),
    h(
      "div",
      { class: "pair" },
      h("button", { class: "button", onclick: () => outcome.report(go(table)) }, say.anyway),
      h(
        "button",
        { class: "button primary", autofocus: true, onclick: () => dialog.close() },
        say.stay,
      ),
    ),
    outcome.node,
  );
}

/** The server says whether there is a hand, since one may be dealt while this is on its way. */
const go = (table: Table) =>
  table.leave().catch((error) => {
    if (!(error instanceof Refusal && error.code === "undecided")) throw error;
    return table.refresh().then(() => askFirst(table));
  });

function askFirst(table: Table) {
  const { you, round, dealer, seats } = table.view();
  const ante = seats.find(({ seat }) => seat === you.seat)?.ante ?? 0;
  const outcome = outcomeLine();
  const choice = (type: "call" | "fold", label: string) =>
    h(
      "button",
      { class: "button", onclick: () => outcome.report(table.leave({ type, round })) },
      label,
    );
  const dialog = openDialog(
    say.title,
    h("div", { class: "opened versus" }, hand(you.cards), say.against, hand(dealer.cards)),
    h("p", {}, you.fold_forfeits ? forfeitWarning(you) : say.why(money(ante))),
    h(
      "div",
      { class: "pair" },
      choice("fold", say.fold),
      choice("call", say.call(money(you.call))),
    ),
    h(
      "button",
      { class: "button primary", autofocus: true, onclick: () => dialog.close() },
      say.stay,
    ),
    outcome.node,
  );
  follow(
    dialog,
    (view) => view.round,
    () => dialog.close(),
  );
}
