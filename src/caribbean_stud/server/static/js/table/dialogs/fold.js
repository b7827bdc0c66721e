import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { money } from "../../format.js";
import { t } from "../../words.js";
import { follow } from "../follow.js";
import { words } from "../words.js";
import { following } from "./waiting.js";

/** @import { View, You } from "../../protocol.js" */

const say = words.forfeit;

/** @param {You} you */
export const forfeitWarning = ({ category, swap, fold_forfeits }) =>
  say.warning(category ? t.categories[swap?.dealt_category ?? category] : "", money(fold_forfeits));

/** @type {(view: View, onFold: () => void) => void} */
export function confirmFold(view, onFold) {
  const fold = () => {
    dialog.close();
    onFold();
  };
  const dialog = openDialog(
    say.title,
    following(
      h("p"),
      view,
      ({ you }) => you.fold_forfeits,
      ({ you }) => [forfeitWarning(you)],
    ),
    h(
      "div",
      { class: "pair" },
      h("button", { class: "button", onclick: fold }, say.fold),
      h(
        "button",
        { class: "button primary", autofocus: true, onclick: () => dialog.close() },
        say.keep,
      ),
    ),
  );
  // The clock may answer the question first.
  follow(
    dialog,
    ({ you }) => you.actions.includes("fold"),
    () => dialog.close(),
  );
}
