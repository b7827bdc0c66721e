/** A player's balances, each with the tables that it belongs to. */

import { fill, h } from "../dom.js";
import { inCurrency, money } from "../format.js";
import { aboutPreset } from "../rules.js";
import { t } from "../words.js";
import { words } from "./words.js";

/** @import { Wallet } from "../protocol.js" */

let shown = "";

/**
 * With only the house's chips there is nothing to tell apart.
 * @param {HTMLElement} node
 * @param {Wallet[]} wallets
 */
export function walletList(node, wallets) {
  if (shown === JSON.stringify(wallets)) return;
  shown = JSON.stringify(wallets);
  node.hidden = wallets.length < 2;
  fill(
    node,
    h("h2", {}, words.wallets.title),
    h("p", { class: "muted small" }, words.wallets.apart),
    h("ul", {}, wallets.map(line)),
  );
}

/** @param {Wallet} wallet */
function line({ preset, table, tables, currency, balance, held }) {
  const say = words.wallets;
  const name = table ? t.ownTable : preset ? say.preset(aboutPreset(preset)[0]) : say.house;
  const waiting = table ?? tables[0];
  return h(
    "li",
    {},
    waiting ? h("a", { href: `/t/${waiting}` }, name) : h("span", {}, name),
    h(
      "b",
      {},
      inCurrency(currency, () => money(balance + held)),
    ),
  );
}
