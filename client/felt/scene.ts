/** What is on the felt at one moment. Pure: a view goes in, and the views draw what comes out. */

import words from "#words/table";
import type {
  Category,
  LastRound,
  Person,
  SettledSeat,
  TableSeat,
  TournamentView,
  View,
} from "../platform/protocol";
import { stakedOn } from "./bets";

/** One of the seven seats. */
export type Place = {
  number: number;
  sitter: TableSeat | undefined;
  mine: boolean;
  state: keyof typeof words.states | "vacant" | "idle";
  ante: number;
  call: number;
  bonus: number;
  /** The card that a swap brought. */
  drawn?: string;
  coin: "placed" | "lit" | null;
  /** null lies face down */
  cards: (string | null)[];
  category: Category | null;
  /** The cards are on their way to the dealer. */
  swept: boolean;
  /** The chips are chosen, and not yet bet. */
  draft?: boolean;
  result: SettledSeat | null;
};

export type Scene = {
  view: View;
  /** What is being acted out; meanwhile nobody may play. */
  act: "deal" | "showdown" | null;
  meter: number;
  balance: number;
  dealer: (string | null)[];
  /** The round whose dealer's hand has been announced. */
  opened: LastRound | null;
  places: Place[];
  /** As it stood, until a showdown is over. */
  tournament: View["tournament"];
  /** The player's, likewise. */
  gap: View["you"]["gap"];
  /** The seat that the dealer is settling. */
  spotlight?: number;
};

export type Wager = { ante: number; jackpot: boolean; bonus: number };

export const SEATS = [1, 2, 3, 4, 5, 6, 7];
const OFFERS = ["resume", "call", "sit", "top_up", "bet"] as const;
export const FACE_DOWN = [null, null, null, null, null];

export const nameOf = ({ bot, seat, name, mark }: Person) =>
  bot ? words.computer(seat) : mark === null ? name : `${name} #${mark}`;

/** Who played a seat in a round. */
export const playerOf = ({ players }: LastRound, seat: number): Person =>
  players.find((person) => person.seat === seat) as Person;

/** How whoever sits in a seat now fared in the last round, if they played it. */
export function lastResult(view: View, number: number | null) {
  if (!view.seats.some(({ seat, in_last_round }) => seat === number && in_last_round)) return null;
  return view.last_round?.seats.find(({ seat }) => seat === number) ?? null;
}

/** Whether the table has been restored from a backup between two views. */
export const wentBack = (before: View, after: View) =>
  after.round < before.round ||
  (after.round === before.round && after.commitment !== before.commitment);

/** Whether this table is one of several in a tournament. */
export const isRoom = ({ tournament }: Pick<View, "tournament">) =>
  tournament !== null && Math.max(tournament.tables, tournament.table) > 1;

/** A tournament opens another table when it needs one. Only the server knows when it is full. */
export const hasRoom = ({ seats, tournament }: View) =>
  tournament
    ? tournament.state !== "playing" && !tournament.door_closed
    : seats.filter(({ bot }) => !bot).length < SEATS.length;

/** The name that a host has given the player for this tournament, if it is not their own. */
export function aliasOf({ seats, you }: View) {
  const called = seats.find(({ seat }) => seat === you.seat)?.name;
  return called === you.name ? undefined : called;
}

/** The action on the main button. */
export function offerOf({ act, view }: Scene) {
  if (act) return view.you.actions.includes("resume") ? "resume" : null;
  // A stranger has no actions yet: sitting down is what makes them a guest.
  if (view.you.name === null) return hasRoom(view) ? "sit" : null;
  return OFFERS.find((action) => view.you.actions.includes(action)) ?? null;
}

/** Alone, there is nobody to let go ahead. */
export const maySitOut = ({ seats, you }: View) =>
  you.actions.includes("pass") && seats.filter(({ bot }) => !bot).length > 1;

/** Whether the others are waiting for this player. */
export const isAwaited = (view: View) =>
  view.clock !== null && awaited(view).some(({ seat }) => seat === view.you.seat);

export const awaited = ({ seats, tournament }: View) =>
  seats.filter(
    ({ status, bot, away }) =>
      status === "deciding" || (status === "waiting" && !bot && !away && !tournament?.waiting),
  );

export const isLastHand = ({ played, hands }: TournamentView) => played + 1 === hands;

/** The round under way. */
export function present(view: View): Scene {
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
    gap: view.you.gap,
  };
}

/** The table between acts. The last round stays on it until the player bets or sits out. */
export function resting(view: View): Scene {
  const scene = present(view);
  const last = view.last_round;
  const afresh = view.tournament?.played === 0 && !view.tournament.waiting;
  const movedOn = view.you.held || view.you.left_out === "passed" || afresh;
  if (!last || view.phase !== "betting" || movedOn) return scene;
  const places = scene.places.map((place) => {
    const result = lastResult(view, place.number);
    const idle = place.sitter?.status === "waiting" || place.sitter?.status === "watching";
    return result && idle ? settled(place, result) : place;
  });
  return { ...scene, dealer: last.dealer.cards, opened: last, places };
}

/** The table cleared, with the bet that the player has in mind on their own spots. */
export function drafting(view: View, { ante, jackpot, bonus }: Wager): Scene {
  const scene = present(view);
  const draft: Partial<Place> = { ante, bonus, coin: jackpot ? "placed" : null, draft: true };
  return {
    ...scene,
    places: scene.places.map((each) => (each.mine ? { ...each, ...draft } : each)),
  };
}

export const settled = (place: Place, result: SettledSeat): Place => ({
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

function presentPlace({ seats, you, tournament }: View, number: number): Place {
  const sitter = seats.find(({ seat }) => seat === number);
  const mine = you.seat === number;
  const ante = sitter?.ante ?? 0;
  const dealt = sitter?.status === "deciding" || sitter?.status === "decided";
  const decision = mine ? you.decision : null;
  return {
    number,
    sitter,
    mine,
    state: decision ?? stateOf(sitter, tournament),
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

function stateOf(sitter: TableSeat | undefined, tournament: View["tournament"]): Place["state"] {
  if (!sitter) return "vacant";
  if (tournament && sitter.status === "watching") return "out";
  if (sitter.away && !sitter.ante) return "away";
  if (tournament?.waiting) return "idle";
  // A computer bets when the cards are dealt, so nobody waits for it.
  return sitter.bot && sitter.status === "waiting" ? "bet" : sitter.status;
}
