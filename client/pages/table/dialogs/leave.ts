/** Leaving the table. A hand is never played for someone who is there to choose. */

import hostWords from "#words/host";
import { hand } from "../../../felt/card";
import { openPath } from "../../../platform/address";
import { remember } from "../../../platform/storage";
import { Refusal } from "../../../platform/transport";
import { button, closeButton } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { outcomeLine } from "../../../ui/waiting";
import { refresh, send } from "../commands";
import { closeOn, table } from "../store";
import { witness } from "../witness";
import { forfeitWarning } from "./fold";

const say = hostWords.leave;

export const leave = async () => {
  const { tournament, you } = table.revealed;
  const stillIn = tournament?.state === "playing" && you.left_out !== "out";
  return stillIn ? warnFirst() : go();
};

function warnFirst() {
  const outcome = outcomeLine();
  openDialog(
    say.midway,
    h("p", say.playsOn),
    h(
      "div.pair.parting",
      button("", say.anyway, () => outcome.report(go())),
      closeButton(say.stay),
    ),
    outcome.node,
  );
}

/** The server says whether there is a hand, since one may be dealt while this is on its way. */
const go = () =>
  goHome().catch((error) => {
    if (!(error instanceof Refusal && error.code === "undecided")) throw error;
    return refresh().then(askFirst);
  });

function askFirst() {
  const { you, round, dealer, seats } = table.view;
  const ante = seats.find(({ seat }) => seat === you.seat)?.ante ?? 0;
  const outcome = outcomeLine();
  const choice = (type: "call" | "fold", label: string) =>
    button("", label, () => outcome.report(goHome({ decision: type, round })));
  const dialog = openDialog(
    say.title,
    h("div.opened.versus", hand(you.cards), say.against, hand(dealer.cards)),
    h("p", you.fold_forfeits ? forfeitWarning(you) : say.why(table.money(ante))),
    h(
      "div.pair.parting",
      choice("fold", say.fold),
      choice("call", say.call(table.money(you.call))),
    ),
    closeButton(say.stay),
    outcome.node,
  );
  closeOn(dialog, (view) => view.round);
}

/** @param how to play the hand that the player holds. It goes with the leaving, so a pause allows it. */
async function goHome(how: { decision?: "call" | "fold"; round?: number } = {}) {
  witness.acts();
  witness.leaves(true);
  try {
    await send({ type: "leave", once_decided: true, ...how });
  } catch (error) {
    witness.leaves(false);
    throw error;
  }
  if (table.view.you.seat === null) remember("table", null); // a tournament keeps the seat
  openPath("/");
}
