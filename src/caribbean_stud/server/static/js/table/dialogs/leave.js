/** Leaving the table. A hand is never played for someone who is there to choose. */

import { Refusal } from "../../api.js";
import { hand } from "../../cards.js";
import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { money } from "../../format.js";
import { follow } from "../follow.js";
import { words } from "../words.js";
import { forfeitWarning } from "./fold.js";
import { outcomeLine } from "./waiting.js";

/** @import { Table } from "../main.js" */

const say = words.leave;

/** @param {Table} table */
export const leave = async (table) => {
  const { tournament, you } = table.view();
  const stillIn = tournament?.state === "playing" && you.left_out !== "out";
  return stillIn ? warnFirst(table) : go(table);
};

/** @param {Table} table */
function warnFirst(table) {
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

/**
 * The server says whether there is a hand, since one may be dealt while this is on its way.
 * @param {Table} table
 */
const go = (table) =>
  table.leave().catch((error) => {
    if (!(error instanceof Refusal && error.code === "undecided")) throw error;
    return table.refresh().then(() => askFirst(table));
  });

/** @param {Table} table */
function askFirst(table) {
  const { you, round, dealer, seats } = table.view();
  const ante = seats.find(({ seat }) => seat === you.seat)?.ante ?? 0;
  const outcome = outcomeLine();
  /** @type {(type: "call" | "fold", label: string) => HTMLElement} */
  const choice = (type, label) =>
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
