/** The server deals or settles in one step. These draw each out into the beats of a real table. */

import type { LastRound, View } from "../platform/protocol";
import { returnedTo } from "./bets";
import { FACE_DOWN, lastResult, type Place, present, type Scene, settled } from "./scene";
import type { Sound } from "./sound";

export type Beat = { scene: Scene; ms: number; sound?: Sound };

/**
 * @param view just dealt
 * @param meter before this round's coins
 */
export function deal(view: View, meter: number, quick: boolean): Beat[] {
  const dealt: Scene = { ...present(view), act: "deal" };
  if (quick) return [{ scene: dealt, ms: 250, sound: "deal" }];
  const bets: Place[] = dealt.places.map((place) => ({
    ...place,
    state: place.ante ? "bet" : place.state,
    cards: [],
    category: null,
  }));
  const coinsTaken = { ...dealt, dealer: [], places: bets };
  const coinsDown: Place[] = bets.map((place) => ({ ...place, coin: place.coin && "placed" }));
  const beats: Beat[] = [{ scene: { ...coinsTaken, meter, places: coinsDown }, ms: 350 }];
  if (bets.some(({ coin }) => coin)) beats.push({ scene: coinsTaken, ms: 450, sound: "coin" });
  for (const count of [1, 2, 3, 4, 5]) {
    const places = dealt.places.map((place, index) => ({
      ...(bets[index] ?? place),
      cards: place.cards.slice(0, count),
    }));
    const scene = { ...dealt, places, dealer: dealt.dealer.slice(0, count) };
    beats.push({ scene, ms: count < 5 ? 130 : 400, sound: "card" });
  }
  return beats;
}

/**
 * The balance and the meter stay as they were until the last beat is over.
 * @param view just settled
 */
export function showdown(view: View, last: LastRound, before: View, quick: boolean): Beat[] {
  // `last` has no folded cards.
  const myCards = before.commitment === last.commitment ? before.you.cards : [];
  const now = present(view);
  const mine = lastResult(view, view.you.seat);
  const returned = mine ? returnedTo(mine) : 0;
  let scene: Scene = {
    ...now,
    act: "showdown",
    tournament: before.tournament,
    gap: before.you.gap,
    meter: last.meter_before,
    balance: now.balance - returned,
    dealer: last.dealer.cards.map((card, index) => (index === 4 ? card : null)),
    places: now.places.map((place) => {
      const result = lastResult(view, place.number);
      if (!result) return { ...place, state: place.sitter ? "idle" : "vacant" };
      return {
        ...settled(place, result),
        state: result.decision,
        cards: place.mine ? (result.cards ?? myCards) : FACE_DOWN,
        category: place.mine ? result.category : null,
        result: null,
      };
    }),
  };

  const beats: Beat[] = [];
  const beat = (ms: number, sound: Beat["sound"], change: Partial<Scene>) => {
    scene = { ...scene, ...change };
    beats.push({ scene, ms, sound });
  };
  const settle = (chosen: (place: Place) => boolean) =>
    scene.places.map((place) => {
      const result = chosen(place) && lastResult(view, place.number);
      return result ? { ...settled(place, result), swept: false } : place;
    });

  // The podium is about to take the table's place.
  const lingering = view.tournament?.state === "finished" ? 2000 : 0;
  if (quick) {
    beat(300, "card", { dealer: last.dealer.cards });
    beat(200 + lingering, "chip", { opened: last, places: settle(() => true) });
    return beats;
  }
  beat(450, "chip", {});
  if (scene.places.some(({ state }) => state === "fold")) {
    const places = scene.places.map((place) => ({ ...place, swept: place.state === "fold" }));
    beat(550, "card", { places });
    scene = { ...scene, places: settle(({ swept }) => swept) };
  }
  for (const turned of [0, 1, 2, 3]) {
    const dealer = last.dealer.cards.map((card, at) => (at <= turned || at === 4 ? card : null));
    beat(turned === 2 ? 550 : 330, "card", { dealer });
  }
  beat(750, undefined, { opened: last });
  for (const { number } of scene.places.filter(({ state }) => state === "call")) {
    // The dealer spreads a hand, card by card, and then settles it.
    const hand = lastResult(view, number)?.cards ?? [];
    for (const count of [1, 2, 3, 4, 5]) {
      const cards = hand.map((card, at) => (at < count ? card : null));
      const places = scene.places.map((place) =>
        place.number === number && !place.mine ? { ...place, cards } : place,
      );
      beat(60, count === 1 ? "card" : undefined, { places, spotlight: number });
    }
    beat(view.shared_screen ? 800 : 350, "chip", {
      places: settle((place) => place.number === number),
    });
  }
  if (lingering) beat(lingering, undefined, {});
  return beats;
}
