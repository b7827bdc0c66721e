/**
 * This browser's side of the fair deal: the seed it sent, and the commitment it saw first.
 * After a restore a round's number comes again, so a note may be of an earlier round of that number.
 */

import { randomHex } from "../../../platform/ids";
import type { View } from "../../../platform/protocol";
import { recall, remember } from "../../../platform/storage";
import type { Deal, Remembered } from "./deal";

type Occasion = {
  table: string;
  round: number;
  /** The table's, when the bet was sent. */
  version?: number;
  /** The hand that this round was seen to end with. */
  dealer?: string;
  /** The table was seen to go back to before the bet. */
  undone?: boolean;
};

type Note = Remembered & Occasion;

const KEPT = 500;

const notes = () => recall("seeds", [] as Note[]);

const noteOf = (table: string, round: number): Note | undefined =>
  notes().find((note) => note.table === table && note.round === round);

/**
 * One fresh seed a commitment, so that a second tab's refused bet cannot replace the one that
 * counted, and no server knows a seed before it commits.
 */
export function seedFor({ id: table, round, version, commitment, you }: View) {
  const first = noteOf(table, round);
  const seed = first?.commitment === commitment ? first.seed : randomHex();
  const others = notes().filter((note) => note.table !== table || note.round !== round);
  const note = { table, round, version, commitment, seed, seat: you.seat };
  remember("seeds", [...others, note].slice(-KEPT));
  return seed;
}

/** Notes what has become of this browser's bets. */
export function followBets(view: View) {
  const before = notes();
  const after = before.map((note) => (note.table === view.id ? followed(note, view) : note));
  if (after.some((note, index) => note !== before[index])) remember("seeds", after);
}

function followed(
  note: Note,
  { round, version, phase, commitment, last_round, seats }: View,
): Note {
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
 */
export function remembered(
  table: string,
  { round, seat, dealer }: { round: number; seat: number; dealer: { cards: string[] } },
  record: Deal,
) {
  const note = noteOf(table, round);
  if (note?.seat !== seat) return null; // another player's, who had this browser then
  const another = note.undone || (note.dealer && note.dealer !== String(dealer.cards));
  return another && !record.seats.some(({ seed }) => seed === note.seed) ? null : note;
}
