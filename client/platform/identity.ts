/**
 * Whom this browser plays as. That can change under an open page, which then starts again, so
 * that nothing of one player's is shown to the next, or done in their name.
 */

import { forget, recall, remember } from "./storage";

/** What is remembered for a player, as against the browser's own settings. */
const PERSONAL = /^(table|known|code later|wager.*)$/;

/** Both are null for a stranger. */
type Player = { id: string | null; name: string | null };

export const NOBODY: Player = { id: null, name: null };

/** Whom this page was drawn for. */
let drawnFor = NOBODY;
let [switching, ended] = [false, false];

export const hasEnded = () => ended;

/** Takes note of whom the server has answered, and says whether the page may go on. */
export function answeredAs({ id, name }: Player) {
  if (switching || ended) return !ended && id === drawnFor.id;
  if (drawnFor.id && id !== drawnFor.id) {
    startAgain();
    return false;
  }
  // A stranger's socket stays a stranger's, even once another tab has joined.
  if (drawnFor !== NOBODY && id === drawnFor.id && name === drawnFor.name) return true;
  const before = recall("player", NOBODY);
  if (before.id && before.id !== id) dismiss(before);
  drawnFor = { id, name };
  remember("player", drawnFor);
  return true;
}

/** The server has signed this page's player out. */
export function signedOut() {
  if (switching || ended) return;
  dismiss(drawnFor);
  startAgain();
}

/**
 * Changes player on purpose, and then opens a page.
 * @param change gives the new player, who is nobody on signing out
 * @param table where to go on, if not at home
 */
export async function switchPlayer(change: () => Promise<Player>, table: string | null) {
  switching = true;
  const { id, name } = await change().finally(() => {
    switching = false;
  });
  if (!id) dismiss(drawnFor);
  else if (id !== drawnFor.id) forget(PERSONAL);
  remember("player", { id, name });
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

function dismiss({ name }: Player) {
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
    const stale = drawnFor.id && recall("player", drawnFor).id !== drawnFor.id;
    if (stale && !ended && !switching) startAgain();
  });
}
