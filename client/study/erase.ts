import { button, closeButton } from "../ui/controls";
import { openDialog } from "../ui/dialog";
import { h } from "../ui/dom";

/** Asks before a drill's answers are erased. The keyboard starts on the safe answer. */
export function confirmErase(
  say: Record<"title" | "warning" | "yes" | "no", string>,
  erase: () => void,
) {
  const yes = button("", say.yes, () => {
    dialog.close();
    erase();
  });
  const dialog = openDialog(say.title, h("p", say.warning), yes, closeButton(say.no));
}
