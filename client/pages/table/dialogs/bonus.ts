/** Choosing how much to put on the 5+1 bonus, beside what it pays. */

import t from "#words/common";
import words from "#words/table";
import { chipButton } from "../../../felt/chip";
import { bonusTable } from "../../../felt/posted";
import { button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialog";
import { h, set } from "../../../ui/dom";
import { closeOn, table } from "../store";

const MOST_CHIPS = 12;

/** @param amounts `most` is what the rest of the bet leaves */
export function chooseBonus(
  { chosen, most }: { chosen: number; most: number },
  onChoose: (amount: number) => void,
) {
  const { rules, settings } = table.view;
  function choose(amount: number) {
    dialog.close();
    onChoose(amount);
  }
  const option = (amount: number) =>
    set(
      chipButton(amount, table.money, () => choose(amount)),
      { "aria-pressed": String(amount === chosen), disabled: amount > most },
    );
  const dialog = openDialog(
    t.bonus,
    h("p.small", words.bonus.about),
    h("div.presets.amounts", thinned(settings.bonus_steps).map(option)),
    button("", words.bonus.none, () => choose(0)),
    h("div.posted", bonusTable(rules)),
  );
  closeOn(dialog, ({ you }) => you.actions.includes("bet"));
}

/** Without the least round amounts, until few enough are left. The limits stay. */
function thinned(amounts: number[]) {
  let kept = amounts;
  for (const digits of [/^(75|3|4)0*$/, /^(15|2)0*$/, /^250*$/, /^50*$/]) {
    if (kept.length <= MOST_CHIPS) break;
    kept = kept.filter((each, at, all) => !at || at === all.length - 1 || !digits.test(`${each}`));
  }
  return kept;
}
