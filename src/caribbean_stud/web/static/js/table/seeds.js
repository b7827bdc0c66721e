/** This browser's side of the fair deal: the seed it sent, and the commitment it saw first. */

import { randomHex } from "../ids.js";
import { recall, remember } from "../storage.js";

/** @typedef {import("../fairness.js").Remembered & {table: string, round: number}} Note */

const KEPT = 500;

const notes = () => recall("seeds", /** @type {Note[]} */ ([]));

/** @type {(table: string, round: number) => Note | null} */
export const noteOf = (table, round) =>
  notes().find((note) => note.table === table && note.round === round) ?? null;

/**
 * One fresh seed a round, so that a second tab's refused bet cannot replace the one that counted.
 * @param {import("../protocol.js").View} view
 */
export function seedFor({ id: table, round, commitment, you }) {
  const first = noteOf(table, round) ?? { table, round, commitment, seed: randomHex() };
  const others = notes().filter((note) => note.table !== table || note.round !== round);
  remember("seeds", [...others, { ...first, seat: you.seat }].slice(-KEPT));
  return first.seed;
}
