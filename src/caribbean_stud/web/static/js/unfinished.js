/** The tables where this browser has left a hand. Alone at one, it waits for ever, chips and all. */

import { recall, remember } from "./storage.js";

export const unfinished = () => recall("unfinished", /** @type {string[]} */ ([]));

/** @param {import("./protocol.js").View} view */
export function noteHand({ id, you }) {
  const others = unfinished().filter((table) => table !== id);
  remember("unfinished", you.held ? [id, ...others] : others);
}
