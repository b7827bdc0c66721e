import { cardName, hand, single } from "../../cards.js";
import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { money } from "../../format.js";
import { follow } from "../follow.js";
import { words } from "../words.js";

const say = words.swap;

/**
 * @param {import("../../protocol.js").View} view
 * @param {string} card
 * @param {(command: import("../connection.js").Command) => unknown} act
 */
export function confirmSwap({ you, round }, card, act) {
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
