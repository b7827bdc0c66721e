/** In Korean, the switch between the server's own table and the one in won. It is remembered. */

import { h, set, write } from "../dom.js";
import { currencySign, inCurrency } from "../format.js";
import { language } from "../language.js";
import { recall, remember } from "../storage.js";

/** @param {() => unknown} onChange */
export function wonSwitch(onChange) {
  let offered = language === "ko";
  let wanted = recall("won", false);

  /** @type {(won: boolean, label: string) => HTMLElement} */
  const side = (won, label) => h("button", { class: "button", onclick: () => choose(won) }, label);
  const [own, inWon] = [side(false, "기본 테이블"), side(true, "₩ 원화 테이블")];
  const node = h("div", { class: "currencies", role: "group", "aria-label": "통화" }, own, inWon);

  /** @param {boolean} won */
  function choose(won) {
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

  /** @param {string} currency the server's own */
  function offerBeside(currency) {
    offered &&= currency !== "KRW";
    write(own, `${inCurrency(currency, currencySign)} 기본 테이블`);
    show();
  }

  show();
  return { node, offerBeside, preset: () => (offered && wanted ? "won" : null) };
}
