/** A seat's places for money: the drop slot, the 5+1 bonus, Ante and Bet. */

import words from "#words/table";
import { tone } from "../platform/format";
import type { Money } from "../platform/money";
import { h, set, write } from "../ui/dom";
import { netOn } from "./bets";
import { tight } from "./chip";
import { chipPile } from "./pile";
import type { Place } from "./scene";

export function spotsView() {
  const spots = [dropSlot(), betSpot("bonus"), betSpot("ante"), betSpot("call")];

  function update(place: Place, money: Money) {
    for (const spot of spots) spot.update(place, money);
  }

  return { node: h("div.spots", ...spots.map((spot) => spot.node)), update };
}

function betSpot(kind: "ante" | "call" | "bonus") {
  const [stake, winnings] = [chipPile("stake"), chipPile("winnings")];
  const [sum, delta] = [h("span.sum"), h("span")];
  const label = h("span.spot-name", words.spots[kind]);
  const parts = [label, winnings.node, stake.node, sum, delta];
  const node = h("div", { class: `spot ${kind}`, role: "img" }, parts);

  function update(place: Place, money: Money) {
    const staked = place[kind];
    const net = netOn(place.result, kind);
    const collected = place.swept && kind !== "bonus"; // which a fold does not lose
    const gone = collected || (net ?? 0) < 0;
    stake.update(staked, money, gone);
    winnings.update(net ?? 0, money);
    node.classList.toggle("won", (net ?? 0) > 0);
    label.hidden = staked > 0 && !gone;
    const figure = place.mine ? money.brief(staked).slice(1) : tight(staked, money);
    write(sum, staked && net === undefined && !gone ? figure : "");
    showDelta(delta, net, figureFor(place, money));
    const said = `${words.spots[kind]} ${money(staked)} ${net === undefined ? "" : money.signed(net)}`;
    set(node, { "aria-label": said.trim(), "aria-hidden": !staked && "true" });
  }

  return { node, update };
}

function dropSlot() {
  const delta = h("span");
  const node = h("div.spot.slot", { role: "img" }, h("span.lamp"), h("span.coin"), delta);

  function update(place: Place, money: Money) {
    const { coin, result } = place;
    const net = netOn(result, "jackpot");
    showDelta(delta, net, figureFor(place, money));
    const said = `${words.slot[coin ?? "empty"]} ${net === undefined ? "" : money.signed(net)}`;
    set(node, { "aria-label": said.trim(), "aria-hidden": !coin && "true" });
  }

  return { node, update };
}

/** Your own spots are further apart. */
const figureFor = ({ mine }: Place, money: Money) =>
  mine ? money.brief : (net: number) => tight(net, money, true);

function showDelta(node: HTMLElement, net: number | undefined, text: (net: number) => string) {
  write(node, net === undefined ? "" : text(net));
  node.className = `delta ${tone(net ?? 0)}`;
}
