import words from "#words/table";
import type { Money } from "../platform/money";
import { h, set, write } from "../ui/dom";
import { colourOf } from "./badge";
import { offerCards, single } from "./card";
import { handName } from "./narration";
import { cardRow } from "./pile";
import { plateView } from "./plate";
import { nameOf, type Place } from "./scene";
import { spotsView } from "./spots";

export type SeatListeners = {
  onSit: (seat: number) => void;
  onSwap: (card: string) => void;
};

/** How a seat is shown to this viewer. */
type Showing = {
  /** 0 to 6 round the arc from the dealer's left; 3 is nearest */
  position: number;
  maySit: boolean;
  maySwap: boolean;
  /** Your swap has made a hand that would have won a prize, had it been dealt. */
  drewPrize: boolean;
  /** Its cards are the ones that a crowded phone lays out. */
  spotlit: boolean;
};

export function seatView(number: number, { onSit, onSwap }: SeatListeners, onPeek: () => void) {
  const spots = spotsView();
  const cards = cardRow();
  const tag = h("span.tag");
  const holding = h("div.holding", cards.node, tag);
  const plate = plateView();
  const peek = h("button.peek.cover", { "data-meaning": "peek", onclick: onPeek });
  const vacancy = h("button.vacancy", { onclick: () => onSit(number) }, words.sitHere);
  const node = h(
    "div.seat",
    { role: "group", "data-seat": number, "--turn": number, "--person": colourOf(number) },
    spots.node,
    holding,
    plate.node,
    peek,
    vacancy,
  );

  let drawn = "";

  function update(place: Place, showing: Showing, money: Money) {
    // Most beats of a showdown change one seat.
    const before = drawn;
    drawn = JSON.stringify([place, showing, money.currency]);
    if (drawn === before) return;
    const { sitter, result, mine, category } = place;
    node.classList.toggle("mine", mine);
    set(node, {
      "aria-label": mine ? words.yourSeat(number) : words.seat(number),
      "data-place": showing.position,
      "data-state": result ? "settled" : place.state,
      "data-outcome": result?.outcome,
      "data-prize": Boolean(result?.prize),
      "data-draft": place.draft,
      "data-coin": place.coin,
      "data-dealt": place.cards.length > 0,
      "data-open": place.cards.some(Boolean),
      "data-spotlit": showing.spotlit,
    });
    spots.update(place, money);
    plate.update(place, money);
    cards.update(place.cards, { swept: place.swept, close: !mine });
    single(cards.node, place.drawn);
    const offered = showing.maySwap && mine;
    offerCards(cards.node, offered ? { label: words.swap.pick, onPick: onSwap } : null);
    const held = category && !place.swept ? handName(category, place.cards) : "";
    write(tag, held && mine && showing.drewPrize ? words.swap.noPrize(held) : held);

    const name = sitter ? nameOf(sitter) : "";
    set(holding, { "data-name": name });
    set(peek, { "aria-label": words.peek(name), hidden: mine || !held });
    vacancy.hidden = Boolean(sitter) || !showing.maySit;
  }

  return { node, update };
}
