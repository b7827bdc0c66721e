/** A player's balances, each with the tables that it belongs to. */

import { computed } from "@preact/signals-core";
import t from "#words/common";
import words from "#words/home";
import { hrefOf } from "../../platform/address";
import { moneyIn } from "../../platform/money";
import type { Wallet } from "../../platform/protocol";
import { presetName } from "../../platform/rules";
import { fill, h } from "../../ui/dom";
import { visit } from "./store";

const say = words.wallets;

/** With only the house's chips there is nothing to tell apart. */
export function walletList() {
  const node = h("section.wallets");
  const wallets = () => visit.value?.me?.wallets ?? [];
  // Drawn only when they differ, or a tap on a link might be lost.
  computed(() => JSON.stringify(wallets())).subscribe(() => {
    node.hidden = wallets().length < 2;
    const note = h("p.muted.small", say.apart);
    fill(node, h("h2", say.title), note, h("ul", wallets().map(line)));
  });
  return node;
}

function line({ preset, table, tables, currency, balance, held }: Wallet) {
  const name = table ? t.ownTable : preset ? say.preset(presetName(preset)) : say.house;
  const waiting = table ?? tables[0];
  return h(
    "li",
    waiting ? h("a", { href: hrefOf(`/t/${waiting}`) }, name) : h("span", name),
    h("b", moneyIn(currency)(balance + held)),
  );
}
