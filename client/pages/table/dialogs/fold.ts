import t from "#words/common";
import words from "#words/table";
import { follow } from "../../../felt/follow";
import { money } from "../../../platform/format";
import type { View, You } from "../../../platform/protocol";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { following } from "../../../ui/waiting";

const say = words.forfeit;

export const forfeitWarning = ({ category, swap, fold_forfeits }: You) =>
  say.warning(category ? t.categories[swap?.dealt_category ?? category] : "", money(fold_forfeits));

export function confirmFold(view: View, onFold: () => void) {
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
