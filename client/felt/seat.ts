import t from "#words/common";
import words from "#words/table";
import { tone } from "../platform/format";
import type { Money } from "../platform/money";
import { fill, h, set, write } from "../ui/dom";
import { icon } from "../ui/icons";
import { netOn } from "./bets";
import { offerCards, single } from "./card";
import { nameplate } from "./name";
import { handName } from "./narration";
import { cardRow, chipPile } from "./pile";
import type { Place } from "./scene";

export function seatView({
  onVacancy,
  onSwap,
}: {
  onVacancy: (seat: number) => void;
  onSwap: (card: string) => void;
}) {
  let number = 0;
  const spots = [dropSlot(), betSpot("bonus"), betSpot("ante"), betSpot("call")];
  const cards = cardRow();
  const tag = h("span.tag");
  const name = h("span.name");
  const state = h("span.state");
  const amount = h("span");
  const plate = h("div.plate", name, state, amount);
  const offer = h("span");
  const vacancy = h("button.vacancy", { onclick: () => onVacancy(number) }, icon("plus"), offer);
  const node = h(
    "div.seat",
    { role: "group" },
    h("div.spots", ...spots.map((spot) => spot.node)),
    h("div.holding", cards.node, tag),
    plate,
    vacancy,
  );

  /**
   * @param position 0 to 6 round the arc from the dealer's left; 3 is nearest
   * @param seated whether the viewer is
   * @param swapping whether the viewer may swap a card now
   */
  function update(
    place: Place,
    position: number,
    seated: boolean,
    swapping: boolean,
    money: Money,
  ) {
    const { sitter, result } = place;
    number = place.number;
    set(node, {
      class: `seat${position === 3 ? " near" : ""}${place.mine ? " mine" : ""}`,
      "aria-label": place.mine ? words.yourSeat(number) : words.seat(number),
      "data-seat": number,
      "data-place": position,
      "data-state": result ? "settled" : place.state,
      "data-outcome": result?.outcome,
      "data-prize": Boolean(result?.prize),
      "data-draft": place.draft,
      "data-coin": place.coin,
      "--turn": number,
    });
    for (const spot of spots) spot.update(place, money);
    cards.update(place.cards);
    single(cards.node, place.drawn);
    const offered = swapping && place.mine;
    offerCards(cards.node, offered ? { label: words.swap.pick, onPick: onSwap } : null);
    cards.node.classList.toggle("swept", place.swept);
    write(tag, place.category && !place.swept ? handName(place.category, place.cards) : "");

    plate.hidden = !sitter;
    vacancy.hidden = Boolean(sitter);
    write(offer, seated ? words.openSeat : words.sitHere);
    fill(name, h("span.lamp"), sitter && nameplate(sitter));
    const outcome = result && (result.prize ? words.fanfare : t.outcomes[result.outcome]);
    write(state, outcome ?? doing(place.state));
    write(amount, result ? money.signed(result.net) : place.ante ? money(place.ante) : "");
    amount.className = `amount ${tone(result?.net ?? 0)}`;
  }

  return { node, update };
}

const doing = (state: Place["state"]) =>
  state === "vacant" || state === "idle" ? "" : words.states[state];

function betSpot(kind: "ante" | "call" | "bonus") {
  const [stake, winnings, delta] = [chipPile("stake"), chipPile("winnings"), h("span")];
  const label = h("span.spot-name", { "aria-hidden": "true" }, words.spots[kind]);
  const node = h(
    "div",
    { class: `spot ${kind}`, role: "img" },
    label,
    winnings.node,
    stake.node,
    delta,
  );

  function update(place: Place, money: Money) {
    const staked = place[kind];
    const net = netOn(place.result, kind);
    const collected = place.swept && kind !== "bonus"; // which a fold does not lose
    stake.update(staked, money);
    stake.node.classList.toggle("swept", (collected && staked > 0) || (net ?? 0) < 0);
    winnings.update(net ?? 0, money);
    showDelta(delta, net, money.brief);
    const said = `${words.spots[kind]} ${money(staked)} ${net === undefined ? "" : money.signed(net)}`;
    set(node, { "aria-label": said.trim(), "aria-hidden": !staked && "true" });
  }

  return { node, update };
}

function dropSlot() {
  const delta = h("span");
  const node = h("div.spot.slot", { role: "img" }, h("span.lamp"), h("span.coin"), delta);

  function update({ coin, result }: Place, money: Money) {
    showDelta(delta, netOn(result, "jackpot"), result?.prize ? money.signed : money.brief);
    const said = `${words.slot[coin ?? "empty"]} ${delta.textContent}`;
    set(node, { "aria-label": said.trim(), "aria-hidden": !coin && "true" });
  }

  return { node, update };
}

function showDelta(node: HTMLElement, net: number | undefined, text: Money["signed"]) {
  write(node, net === undefined ? "" : text(net));
  node.className = `delta ${tone(net ?? 0)}`;
}
