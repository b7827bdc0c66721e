/** The switch between the server's own table and the one in won. It is remembered. */

import words from "#words/home";
import { currencySign, inCurrency } from "../../platform/format";
import { recall, remember } from "../../platform/storage";
import { h, set, write } from "../../ui/dom";

const say = words.won;

export function wonSwitch(onChange: () => unknown) {
  let offered = say.offered;
  let wanted = recall("won", false);

  const side = (won: boolean, label: string) =>
    h("button", { class: "button", onclick: () => choose(won) }, label);
  const [own, inWon] = [side(false, say.own), side(true, say.inWon)];
  const node = h(
    "div",
    { class: "currencies", role: "group", "aria-label": say.label },
    own,
    inWon,
  );

  function choose(won: boolean) {
    wanted = won;
    remember("won", won);
    show();
    onChange();
  }

  function show() {
    node.hidden = !offered;
    set(own, { "aria-pressed": String(!wanted) });
    set(inWon, { "aria-pressed": String(wanted) });
  }

  /** @param currency the server's own */
  function offerBeside(currency: string) {
    offered &&= currency !== "KRW";
    write(own, `${inCurrency(currency, currencySign)} ${say.own}`);
    show();
  }

  show();
  return { node, offerBeside, preset: () => (offered && wanted ? "won" : null) };
}
