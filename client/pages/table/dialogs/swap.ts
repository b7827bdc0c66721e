import words from "#words/table";
import { cardName, hand, single } from "../../../felt/card";
import { button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { act } from "../commands";
import { closeOn, table } from "../store";

const say = words.swap;

export function confirmSwap(card: string) {
  const { you, round, seats } = table.view;
  const own = seats.find(({ seat }) => seat === you.seat);
  const fee = you.fee ? table.money(you.fee) : "";
  function swap() {
    dialog.close();
    act({ type: "swap", round, card });
  }
  const dialog = openDialog(
    say.title(cardName(card)),
    h("div.swapping", single(hand(you.cards), card)),
    h("p", say.terms(fee), Boolean(own?.light || own?.bonus) && ` ${say.asDealt}`),
    h(
      "div.pair",
      button("", say.keep, () => dialog.close()),
      button("primary", say.confirm(fee), swap, { autofocus: true }),
    ),
  );
  closeOn(dialog, ({ you }) => you.actions.includes("swap"));
}
