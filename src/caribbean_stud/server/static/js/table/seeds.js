/**
 * This browser's side of the fair deal: the seed it sent, and the commitment it saw first.
 * After a restore a round's number comes again, so a note may be of an earlier round of that number.
 */

import { randomHex } from "../ids.js";
import { recall, remember } from "../storage.js";

/** @import { Deal, Remembered } from "../fairness.js" */
/** @import { View } from "../protocol.js" */

/**
 * @typedef {object} Occasion
 * @property {string} table
 * @property {number} round
 * @property {number} [version] The table's, when the bet was sent.
 * @property {string} [dealer] The hand that this round was seen to end with.
 * @property {boolean} [undone] The table was seen to go back to before the bet.
 *
 * @typedef {Remembered & Occasion} Note
 */

const KEPT = 500;

const notes = () => recall("seeds", /** @type {Note[]} */ ([]));

/** @type {(table: string, round: number) => Note | undefined} */
const noteOf = (table, round) =>
  notes().find((note) => note.table === table && note.round === round);

/**
 * One fresh seed a commitment, so that a second tab's refused bet cannot replace the one that
 * counted, and no server knows a seed before it commits.
 * @param {View} view
 */
export function seedFor({ id: table, round, version, commitment, you }) {
  const first = noteOf(table, round);
  const seed = first?.commitment === commitment ? first.seed : randomHex();
  const others = notes().filter((note) => note.table !== table || note.round !== round);
  const note = { table, round, version, commitment, seed, seat: you.seat };
  remember("seeds", [...others, note].slice(-KEPT));
  return seed;
}

/**
 * Notes what has become of this browser's bets.
 * @param {View} view
 */
export function followBets(view) {
  const before = notes();
  const after = before.map((note) => (note.table === view.id ? followed(note, view) : note));
  if (after.some((note, index) => note !== before[index])) remember("seeds", after);
}

/** @type {(note: Note, view: View) => Note} */
function followed(note, { round, version, phase, commitment, last_round, seats }) {
  if (note.undone || version <= (note.version ?? -1)) return note; // a tab may lag behind another
  if (!note.dealer && last_round?.commitment === note.commitment) {
    return { ...note, dealer: String(last_round.dealer.cards) };
  }
  const stands =
    phase !== "betting" || seats.some(({ seat, status }) => seat === note.seat && status === "bet");
  const begunAgain = round === note.round && commitment !== note.commitment && !stands;
  return round < note.round || begunAgain ? { ...note, undone: true } : note;
}

/**
 * What this browser remembers of the bet that a seat made in a round, if it made that bet.
 * A record that holds the note's seed is always held to the note's commitment.
 * @param {string} table
 * @param {{round: number, seat: number, dealer: {cards: string[]}}} shown
 * @param {Deal} record
 */
export function remembered(table, { round, seat, dealer }, record) {
  const note = noteOf(table, round);
  if (note?.seat !== seat) return null; // another player's, who had this browser then
  const another = note.undone || (note.dealer && note.dealer !== String(dealer.cards));
  return another && !record.seats.some(({ seed }) => seed === note.seed) ? null : note;
}
