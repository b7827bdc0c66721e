/** The switch between the server's currency, the language's and the person's, where they differ. */

import { effect } from "@preact/signals-core";
import words from "#words/home";
import { currencyName } from "../../felt/differences";
import { chooseCurrency, chosenCurrency } from "../../platform/currency";
import { CURRENCIES, moneyIn } from "../../platform/money";
import { button } from "../../ui/controls";
import { h, set } from "../../ui/dom";
import { currency } from "./store";

export function currencySwitch() {
  const node = h("div.currencies", { role: "group", "aria-label": words.currency.label });
  // None is taken away again, so that a choice can be undone.
  const buttons = new Map<string, HTMLElement>();
  effect(() => {
    const current = chosenCurrency.value || currency.value;
    const offered = currency.value ? [currency.value, words.currency.likely, current] : [];
    for (const code of CURRENCIES.filter((each) => offered.includes(each) && !buttons.has(each))) {
      const label = `${moneyIn(code).sign} ${currencyName(code)}`;
      buttons.set(code, node.appendChild(button("quiet", label, () => chooseCurrency(code))));
    }
    for (const [code, each] of buttons) set(each, { "aria-pressed": String(code === current) });
    node.hidden = buttons.size < 2;
  });
  return node;
}
