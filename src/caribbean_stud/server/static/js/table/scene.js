/** What is on the felt at one moment. Pure: a view goes in, and the views draw what comes out. */

import { stakedOn } from "./bets.js";
import { words } from "./words.js";

/** @import { Category, LastRound, Person, SettledSeat, TableSeat, View } from "../protocol.js" */

/**
 * @typedef {object} Place One of the seven seats.
 * @property {number} number
 * @property {TableSeat | undefined} sitter
 * @property {boolean} mine
 * @property {keyof typeof words.states | "vacant" | "idle"} state
 * @property {number} ante
 * @property {number} call
 * @property {number} bonus
 * @property {string} [drawn] The card that a swap brought.
 * @property {"placed" | "lit" | null} coin
 * @property {(string | null)[]} cards null lies face down
 * @property {Category | null} category
 * @property {boolean} swept The cards are on their way to the dealer.
 * @property {boolean} [draft] The chips are chosen, and not yet bet.
 * @property {SettledSeat | null} result
 *
 * @typedef {object} Scene
 * @property {View} view
 * @property {"deal" | "showdown" | null} act What is being acted out; meanwhile nobody may play.
 * @property {number} meter
 * @property {number} balance
 * @property {(string | null)[]} dealer
 * @property {LastRound | null} opened The round whose dealer's hand has been announced.
 * @property {Place[]} places
 * @property {View["tournament"]} tournament As it stood, until a showdown is over.
 * @property {number} [spotlight] The seat that the dealer is settling.
 */

export const SEATS = [1, 2, 3, 4, 5, 6, 7];
const OFFERS = /** @type {const} */ (["resume", "call", "sit", "top_up", "bet"]);
export const FACE_DOWN = [null, null, null, null, null];

/** @param {Person} person */
export const nameOf = ({ bot, seat, name, mark }) =>
  bot ? words.computer(seat) : mark === null ? name : `${name} #${mark}`;

/**
 * Who played a seat in a round.
 * @type {(round: LastRound, seat: number) => Person}
 */
export const playerOf = ({ players }, seat) =>
  /** @type {Person} */ (players.find((person) => person.seat === seat));

/**
 * How whoever sits in a seat now fared in the last round, if they played it.
 * @param {View} view
 * @param {number | null} number
 */
export function lastResult(view, number) {
  if (!view.seats.some(({ seat, in_last_round }) => seat === number && in_last_round)) return null;
  return view.last_round?.seats.find(({ seat }) => seat === number) ?? null;
}

/**
 * Whether the table has been restored from a backup between two views.
 * @type {(before: View, after: View) => boolean}
 */
export const wentBack = (before, after) =>
  after.round < before.round ||
  (after.round === before.round && after.commitment !== before.commitment);

/** @param {View} view */
export const hasRoom = ({ seats, tournament }) =>
  seats.filter(({ bot }) => !bot).length < SEATS.length && tournament?.state !== "playing";

/**
 * The action on the main button.
 * @param {Scene} scene
 */
export function offerOf({ act, view }) {
  if (act) return null;
  // A stranger has no actions yet: sitting down is what makes them a guest.
  if (view.you.name === null) return hasRoom(view) ? "sit" : null;
  return OFFERS.find((action) => view.you.actions.includes(action)) ?? null;
}

/**
 * Alone, there is nobody to let go ahead.
 * @param {View} view
 */
export const maySitOut = ({ seats, you }) =>
  you.actions.includes("pass") && seats.filter(({ bot }) => !bot).length > 1;

/**
 * Whether the others are waiting for this player.
 * @param {View} view
 */
export const isAwaited = (view) =>
  view.clock !== null && awaited(view).some(({ seat }) => seat === view.you.seat);

/** @param {View} view */
export const awaited = ({ seats }) =>
  seats.filter(
    ({ status, bot, away }) => status === "deciding" || (status === "waiting" && !bot && !away),
  );

/** @param {import("../protocol.js").TournamentView} tournament */
export const isLastHand = ({ played, hands }) => played + 1 === hands;

/**
 * The round under way.
 * @param {View} view
 * @returns {Scene}
 */
export function present(view) {
  return {
    view,
    act: null,
    meter: view.meter,
    // The prices of the call and a swap are set aside with the bet, but are the player's till then.
    balance: view.you.balance + view.you.held,
    dealer: view.dealer.cards.length ? [...FACE_DOWN.slice(1), ...view.dealer.cards] : [],
    opened: null,
    places: SEATS.map((number) => presentPlace(view, number)),
    tournament: view.tournament,
  };
}

/**
 * The table between acts. The last round stays on it until the player bets or sits out.
 * @param {View} view
 * @returns {Scene}
 */
export function resting(view) {
  const scene = present(view);
  const last = view.last_round;
  const movedOn = view.you.held || view.you.left_out === "passed" || view.tournament?.played === 0;
  if (!last || view.phase !== "betting" || movedOn) return scene;
  const places = scene.places.map((place) => {
    const result = lastResult(view, place.number);
    const idle = place.sitter?.status === "waiting" || place.sitter?.status === "watching";
    return result && idle ? settled(place, result) : place;
  });
  return { ...scene, dealer: last.dealer.cards, opened: last, places };
}

/**
 * The table cleared, with the bet that the player has in mind on their own spots.
 * @param {View} view
 * @param {import("./views/betting.js").Wager} wager
 * @returns {Scene}
 */
export function drafting(view, { ante, jackpot, bonus }) {
  const scene = present(view);
  /** @type {Partial<Place>} */
  const draft = { ante, bonus, coin: jackpot ? "placed" : null, draft: true };
  return {
    ...scene,
    places: scene.places.map((each) => (each.mine ? { ...each, ...draft } : each)),
  };
}

/**
 * @param {Place} place
 * @param {SettledSeat} result
 * @returns {Place}
 */
export const settled = (place, result) => ({
  ...place,
  ante: stakedOn(result, "ante"),
  call: stakedOn(result, "call"),
  bonus: stakedOn(result, "bonus"),
  drawn: result.swap?.drawn,
  coin: stakedOn(result, "jackpot") ? "lit" : null,
  cards: result.cards ?? [],
  category: result.category,
  result,
});

/**
 * @param {View} view
 * @param {number} number
 * @returns {Place}
 */
function presentPlace({ seats, you, tournament }, number) {
  const sitter = seats.find(({ seat }) => seat === number);
  const mine = you.seat === number;
  const ante = sitter?.ante ?? 0;
  const dealt = sitter?.status === "deciding" || sitter?.status === "decided";
  const decision = mine ? you.decision : null;
  return {
    number,
    sitter,
    mine,
    state: decision ?? stateOf(sitter, tournament !== null),
    ante,
    call: decision === "call" ? you.call : 0,
    bonus: sitter?.bonus ?? 0,
    drawn: mine ? you.swap?.drawn : undefined,
    coin: sitter?.light ? "lit" : sitter?.jackpot ? "placed" : null,
    cards: mine ? you.cards : dealt ? FACE_DOWN : [],
    category: mine ? you.category : null,
    swept: false,
    result: null,
  };
}

/** @type {(sitter: TableSeat | undefined, tournament: boolean) => Place["state"]} */
function stateOf(sitter, tournament) {
  if (!sitter) return "vacant";
  if (tournament && sitter.status === "watching") return "out";
  if (sitter.away && !sitter.ante) return "away";
  // A computer bets when the cards are dealt, so nobody waits for it.
  return sitter.bot && sitter.status === "waiting" ? "bet" : sitter.status;
}
