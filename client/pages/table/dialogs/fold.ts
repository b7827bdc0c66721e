import t from "#words/common";
import words from "#words/table";
import type { You } from "../../../platform/protocol";
import { button, closeButton } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { closeOn, live, table } from "../store";

const say = words.forfeit;

export const forfeitWarning = ({ category, swap, fold_forfeits }: You) =>
  say.warning(
    category ? t.categories[swap?.dealt_category ?? category] : "",
    table.money(fold_forfeits),
  );

export function confirmFold(onFold: () => void) {
  const fold = () => {
    dialog.close();
    onFold();
  };
  const dialog = openDialog(
    say.title,
    live(
      h("p"),
      ({ you }) => you.fold_forfeits,
      ({ you }) => [forfeitWarning(you)],
    ),
    // The safe answer lies where Fold was, under an impatient thumb.
    h("div.pair", closeButton(say.keep), button("", say.fold, fold)),
  );
  closeOn(dialog, ({ you }) => you.actions.includes("fold"));
}
