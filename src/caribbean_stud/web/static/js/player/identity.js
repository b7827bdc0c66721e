/**
 * Whom this browser plays as. That can change under an open page, which then starts again, so
 * that nothing of one player's is shown to the next, or done in their name.
 */

import { forget, recall, remember } from "../storage.js";

/** What is remembered for a player, as against the browser's own settings. */
const PERSONAL = /^(table|known|code later|wager.*)$/;
const NOBODY = "";

/** @type {string | null} whom this page was drawn for */
let drawnFor = null;
let [switching, ended] = [false, false];

export const hasEnded = () => ended;

/**
 * Takes note of whom the server has answered, and says whether the page may go on.
 * @param {string | null} name null for a stranger
 */
export function answeredAs(name) {
  if (switching || ended) return !ended && name === drawnFor;
  if (drawnFor !== null && name !== drawnFor) {
    startAgain();
    return false;
  }
  const before = recall("player", NOBODY);
  if (before !== NOBODY && before !== name) dismiss(before);
  drawnFor = name;
  remember("player", name ?? NOBODY);
  return true;
}

/**
 * The same, for an answer that is known to be this player's, so that a new name is no new player.
 * @param {string | null} name
 */
export function goesBy(name) {
  if (!ended && name !== null && name !== drawnFor) {
    drawnFor = name;
    remember("player", name);
  }
  return !ended;
}

/** The server has signed this page's player out. */
export function signedOut() {
  if (switching || ended) return;
  dismiss(drawnFor);
  startAgain();
}

/**
 * Changes player on purpose, and then opens a page.
 * @param {() => Promise<string | null>} change gives the new player's name, or null on signing out
 * @param {string | null} table where to go on, if not at home
 */
export async function switchPlayer(change, table) {
  switching = true;
  const name = await change().finally(() => {
    switching = false;
  });
  if (name === null) dismiss(drawnFor);
  else if (name !== drawnFor) forget(PERSONAL);
  remember("player", name ?? NOBODY);
  if (table) remember("table", table);
  end();
  location.replace(table ? `/t/${table}` : "/");
}

/** Who has gone from this browser since that was last asked, if anyone. */
export function takeDeparted() {
  const name = recall("departed", "");
  if (name) remember("departed", null);
  return name;
}

/** @param {string | null} name */
function dismiss(name) {
  forget(PERSONAL);
  remember("player", NOBODY);
  remember("departed", name);
}

function end() {
  ended = true;
  document.body.replaceChildren();
  document.body.hidden = true;
}

function startAgain() {
  end();
  location.reload();
}

// Another tab may change the player, and Back may bring up a page that was drawn for the last.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => {
    const stale = drawnFor !== null && recall("player", drawnFor) !== drawnFor;
    if (stale && !ended && !switching) startAgain();
  });
}
