/** Choosing how much to put on the 5+1 bonus, beside what it pays. */

import { chip, chipName } from "../../chips.js";
import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../words.js";
import { follow } from "../follow.js";
import { bonusTable } from "../views/posted.js";
import { words } from "../words.js";

const MOST_CHIPS = 12;

/**
 * @param {import("../../protocol.js").View} view
 * @param {{chosen: number, most: number}} amounts `most` is what the rest of the bet leaves
 * @param {(amount: number) => void} onChoose
 */
export function chooseBonus({ rules, settings }, { chosen, most }, onChoose) {
  /** @param {number} amount */
  function choose(amount) {
    dialog.close();
    onChoose(amount);
  }
  /** @param {number} amount */
  const option = (amount) =>
    h(
      "button",
      {
        "aria-label": chipName(amount),
        "aria-pressed": String(amount === chosen),
        disabled: amount > most,
        onclick: () => choose(amount),
      },
      chip(amount),
    );
  const dialog = openDialog(
    t.bonus,
    h("p", { class: "small" }, words.bonus.about),
    h("div", { class: "presets amounts" }, thinned(settings.bonus_steps).map(option)),
    h("button", { class: "button", onclick: () => choose(0) }, words.bonus.none),
    h("div", { class: "posted" }, bonusTable(rules)),
  );
  follow(
    dialog,
    ({ you }) => you.actions.includes("bet"),
    () => dialog.close(),
  );
}

/**
 * Without the least round amounts, until few enough are left. The limits stay.
 * @param {number[]} amounts
 */
function thinned(amounts) {
  let kept = amounts;
  for (const digits of [/^(75|3|4)0*$/, /^(15|2)0*$/, /^250*$/, /^50*$/]) {
    if (kept.length <= MOST_CHIPS) break;
    kept = kept.filter((each, at, all) => !at || at === all.length - 1 || !digits.test(`${each}`));
  }
  return kept;
}
