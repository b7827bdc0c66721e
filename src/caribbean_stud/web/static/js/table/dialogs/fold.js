import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { money } from "../../format.js";
import { t } from "../../words.js";
import { words } from "../words.js";

/**
 * @param {import("../../protocol.js").You} you
 * @param {() => void} onFold
 */
export function confirmFold({ category, fold_forfeits }, onFold) {
  const say = words.forfeit;
  const fold = () => {
    dialog.close();
    onFold();
  };
  const dialog = openDialog(
    say.title,
    h("p", {}, say.warning(category ? t.categories[category] : "", money(fold_forfeits))),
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
  return dialog;
}
