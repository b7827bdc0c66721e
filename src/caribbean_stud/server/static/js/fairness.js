/** Checking a settled round's deal in the browser. docs/fairness.md is the specification. */

import { hmac, sha256 } from "./sha256.js";

/**
 * @typedef {object} Deal The parts of a round's record that fix its cards.
 * @property {string} commitment
 * @property {string} server_seed
 * @property {string[]} deck
 * @property {{cards: string[]}} dealer
 * @property {DealtSeat[]} seats
 *
 * @typedef {object} DealtSeat
 * @property {number} seat
 * @property {string} seed
 * @property {string[]} cards
 * @property {string | null} [discarded]
 * @property {string | null} [drawn]
 *
 * @typedef {object} Remembered What this browser saw before it bet, and the seed it then sent.
 * @property {string} commitment
 * @property {number} seat
 * @property {string} seed
 *
 * @typedef {object} Checks Null where this browser remembers nothing to compare.
 * @property {boolean | null} commitment The server seed is the one promised before the bet.
 * @property {boolean | null} seed This browser's seed went into the shuffle.
 * @property {boolean} deck The seeds give this deck, and the deck gives these hands.
 */

const SCHEME = "caribbean-stud/shuffle/1";
const NEW_DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const HAND_SIZE = 5;
const DEALER_PLACE = 8;

/**
 * `ok` when no check failed. Payouts are left to the `verify` command,
 * since the page holds no rules.
 * @param {Deal} record
 * @param {Remembered | null} remembered
 * @returns {{ok: boolean, checks: Checks}}
 */
export function checkDeal(record, remembered) {
  const checks = {
    commitment: checkCommitment(record, remembered),
    seed: remembered ? holdsSeed(record, remembered) : null,
    deck: checkDeck(record),
  };
  return { ok: !Object.values(checks).includes(false), checks };
}

/**
 * A record that agrees only with itself proves no promise, so both halves are needed for a yes.
 * @param {Deal} record
 * @param {Remembered | null} remembered
 */
function checkCommitment(record, remembered) {
  if (remembered && remembered.commitment !== record.commitment) return false;
  const serverSeed = seedBytes(record.server_seed);
  if (!serverSeed) return false;
  const hex = [...sha256(serverSeed)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== record.commitment) return false;
  return remembered ? true : null;
}

/**
 * @param {Deal} record
 * @param {Remembered} remembered
 */
const holdsSeed = (record, remembered) =>
  record.seats.some(({ seat, seed }) => seat === remembered.seat && seed === remembered.seed);

/** @param {Deal} record */
function checkDeck({ server_seed, seats, deck, dealer }) {
  const serverSeed = seedBytes(server_seed);
  // A seat listed twice, or one that no table has, would let the server add a seed of its own.
  const numbers = new Set(seats.map(({ seat }) => seat).filter(isSeat));
  if (!serverSeed || numbers.size !== seats.length) return false;
  const shuffled = shuffle(serverSeed, seats);
  /** @param {number} place */
  const handAt = (place) => shuffled.slice((place - 1) * HAND_SIZE, place * HAND_SIZE);
  /** @param {DealtSeat} each */
  const drewItsOwn = ({ seat, cards, discarded, drawn }) =>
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

/**
 * @param {Uint8Array} serverSeed
 * @param {Deal["seats"]} seats
 */
function shuffle(serverSeed, seats) {
  const bytes = stream(serverSeed, seats);
  const cards = [...NEW_DECK];
  for (let last = cards.length - 1; last > 0; ) {
    const { value: byte } = bytes.next();
    const choices = last + 1;
    // Bytes past the last whole multiple would favour the first cards.
    if (byte >= 256 - (256 % choices)) continue;
    const pick = byte % choices;
    [cards[last], cards[pick]] = /** @type {[string, string]} */ ([cards[pick], cards[last]]);
    last -= 1;
  }
  return cards;
}

/**
 * @param {Uint8Array} serverSeed
 * @param {Deal["seats"]} seats
 * @returns {Generator<number, never>}
 */
function* stream(serverSeed, seats) {
  const seeds = seats
    .filter(({ seed }) => seed)
    .sort((one, other) => one.seat - other.seat)
    .flatMap(({ seat, seed }) => [...number(seat), ...field(seed)]);
  for (let block = 0; ; block += 1) {
    const message = Uint8Array.from([...field(SCHEME), ...seeds, ...number(block)]);
    yield* hmac(serverSeed, message);
  }
}

/** @param {number} value */
const number = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

/** @param {string} text */
function field(text) {
  const encoded = new TextEncoder().encode(text);
  return [...number(encoded.length), ...encoded];
}

/** @param {string} hex */
const seedBytes = (hex) =>
  /^[0-9a-f]{64}$/.test(hex)
    ? Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16))
    : null;

/** @param {number} seat */
const isSeat = (seat) => Number.isInteger(seat) && seat >= 1 && seat < DEALER_PLACE;

/**
 * @param {string[]} stated
 * @param {string[]} cards
 */
const same = (stated, cards) =>
  stated.length === cards.length && cards.every((card, place) => card === stated[place]);
