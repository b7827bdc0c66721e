/** A player's balances, each with the tables that it belongs to. */

import t from "#words/common";
import words from "#words/home";
import { inCurrency, money } from "../../platform/format";
import type { Wallet } from "../../platform/protocol";
import { aboutPreset } from "../../platform/rules";
import { fill, h } from "../../ui/dom";

let shown = "";

/** With only the house's chips there is nothing to tell apart. */
export function walletList(node: HTMLElement, wallets: Wallet[]) {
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

function line({ preset, table, tables, currency, balance, held }: Wallet) {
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
