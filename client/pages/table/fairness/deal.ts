/** Checking a settled round's deal in the browser. docs/fairness.md is the specification. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** The parts of a round's record that fix its cards. */
export type Deal = {
  commitment: string;
  server_seed: string;
  deck: string[];
  dealer: { cards: string[] };
  seats: DealtSeat[];
};

type DealtSeat = {
  seat: number;
  seed: string;
  cards: string[];
  discarded?: string | null;
  drawn?: string | null;
};

/** What this browser saw before it bet, and the seed it then sent. */
export type Remembered = {
  commitment: string;
  seat: number;
  seed: string;
};

/** Null where this browser remembers nothing to compare. */
type Checks = {
  /** The server seed is the one promised before the bet. */
  commitment: boolean | null;
  /** This browser's seed went into the shuffle. */
  seed: boolean | null;
  /** The seeds give this deck, and the deck gives these hands. */
  deck: boolean;
};

const SCHEME = "caribbean-stud/shuffle/1";
const NEW_DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const HAND_SIZE = 5;
const DEALER_PLACE = 8;

/**
 * `ok` when no check failed. Payouts are left to the `verify` command,
 * since the page holds no rules.
 */
export function checkDeal(
  record: Deal,
  remembered: Remembered | null,
): { ok: boolean; checks: Checks } {
  const checks = {
    commitment: checkCommitment(record, remembered),
    seed: remembered ? holdsSeed(record, remembered) : null,
    deck: checkDeck(record),
  };
  return { ok: !Object.values(checks).includes(false), checks };
}

/** A record that agrees only with itself proves no promise, so both halves are needed for a yes. */
function checkCommitment(record: Deal, remembered: Remembered | null) {
  if (remembered && remembered.commitment !== record.commitment) return false;
  const serverSeed = seedBytes(record.server_seed);
  if (!serverSeed) return false;
  if (bytesToHex(sha256(serverSeed)) !== record.commitment) return false;
  return remembered ? true : null;
}

const holdsSeed = (record: Deal, remembered: Remembered) =>
  record.seats.some(({ seat, seed }) => seat === remembered.seat && seed === remembered.seed);

function checkDeck({ server_seed, seats, deck, dealer }: Deal) {
  const serverSeed = seedBytes(server_seed);
  // A seat listed twice, or one that no table has, would let the server add a seed of its own.
  const numbers = new Set(seats.map(({ seat }) => seat).filter(isSeat));
  if (!serverSeed || numbers.size !== seats.length) return false;
  const shuffled = shuffle(serverSeed, seats);
  const handAt = (place: number) => shuffled.slice((place - 1) * HAND_SIZE, place * HAND_SIZE);
  const drewItsOwn = ({ seat, cards, discarded, drawn }: DealtSeat) =>
    discarded
      ? cards.includes(discarded) && drawn === shuffled[DEALER_PLACE * HAND_SIZE + seat - 1]
      : !drawn;
  return (
    seats.every(drewItsOwn) &&
    same(deck, shuffled) &&
    same(dealer.cards, handAt(DEALER_PLACE)) &&
    seats.every(({ seat, cards }) => same(cards, handAt(seat)))
  );
}

function shuffle(serverSeed: Uint8Array, seats: Deal["seats"]) {
  const bytes = stream(serverSeed, seats);
  const cards = [...NEW_DECK];
  for (let last = cards.length - 1; last > 0; ) {
    const { value: byte } = bytes.next();
    const choices = last + 1;
    // Bytes past the last whole multiple would favour the first cards.
    if (byte >= 256 - (256 % choices)) continue;
    const pick = byte % choices;
    [cards[last], cards[pick]] = [cards[pick], cards[last]] as [string, string];
    last -= 1;
  }
  return cards;
}

function* stream(serverSeed: Uint8Array, seats: Deal["seats"]): Generator<number, never> {
  const seeds = seats
    .filter(({ seed }) => seed)
    .sort((one, other) => one.seat - other.seat)
    .flatMap(({ seat, seed }) => [...number(seat), ...field(seed)]);
  for (let block = 0; ; block += 1) {
    const message = Uint8Array.from([...field(SCHEME), ...seeds, ...number(block)]);
    yield* hmac(sha256, serverSeed, message);
  }
}

const number = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function field(text: string) {
  const encoded = new TextEncoder().encode(text);
  return [...number(encoded.length), ...encoded];
}

const seedBytes = (hex: string) => (/^[0-9a-f]{64}$/.test(hex) ? hexToBytes(hex) : null);

const isSeat = (seat: number) => Number.isInteger(seat) && seat >= 1 && seat < DEALER_PLACE;

const same = (stated: string[], cards: string[]) =>
  stated.length === cards.length && cards.every((card, place) => card === stated[place]);
