/** The switch between the server's own table and the one in won. It is remembered. */

import { effect } from "@preact/signals-core";
import words from "#words/home";
import { moneyIn } from "../../platform/money";
import { remember } from "../../platform/storage";
import { button } from "../../ui/controls";
import { h, set, write } from "../../ui/dom";
import { currency, offersWon, wantsWon } from "./store";

const say = words.won;

export function wonSwitch(onChange: () => unknown) {
  function choose(won: boolean) {
    wantsWon.value = won;
    remember("won", won);
    onChange();
  }
  const own = button("", say.own, () => choose(false));
  const inWon = button("", say.inWon, () => choose(true));
  const node = h("div.currencies", { role: "group", "aria-label": say.label }, own, inWon);
  effect(() => {
    node.hidden = !offersWon.value;
    if (currency.value) write(own, `${moneyIn(currency.value).sign} ${say.own}`);
    set(own, { "aria-pressed": String(!wantsWon.value) });
    set(inWon, { "aria-pressed": String(wantsWon.value) });
  });
  return node;
}
