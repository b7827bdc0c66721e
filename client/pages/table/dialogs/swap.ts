import words from "#words/table";
import { cardName, hand, single } from "../../../felt/card";
import type { Command } from "../../../felt/connection";
import { follow } from "../../../felt/follow";
import { money } from "../../../platform/format";
import type { View } from "../../../platform/protocol";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";

const say = words.swap;

export function confirmSwap(
  { you, round }: View,
  card: string,
  act: (command: Command) => unknown,
) {
  const fee = you.fee ? money(you.fee) : "";
  function swap() {
    dialog.close();
    act({ type: "swap", round, card });
  }
  const dialog = openDialog(
    say.title(cardName(card)),
    h("div", { class: "swapping" }, single(hand(you.cards), card)),
    h("p", {}, say.terms(fee)),
    h(
      "div",
      { class: "pair" },
      h("button", { class: "button", onclick: () => dialog.close() }, say.keep),
      h("button", { class: "button primary", autofocus: true, onclick: swap }, say.confirm(fee)),
    ),
  );
  // The clock may answer the question first.
  follow(
    dialog,
    ({ you }) => you.actions.includes("swap"),
    () => dialog.close(),
  );
}
