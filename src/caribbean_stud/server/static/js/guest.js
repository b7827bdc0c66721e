import { Refusal, request } from "./api.js";
import { answeredAs } from "./player/identity.js";
import { t } from "./words.js";

/** @import { Me } from "./protocol.js" */

/** @returns {Promise<Me>} rejects for a stranger */
export async function currentPlayer() {
  const me = await request("/api/me");
  answeredAs(me);
  return me;
}

/** @returns {Promise<Me | null>} null for a stranger */
export const whoAmI = () =>
  currentPlayer().catch((error) => {
    if (error instanceof Refusal && error.status === 401) return null;
    throw error;
  });

/** @type {Promise<void> | null} */
let joining = null;

/** Makes a stranger a guest, once however often they tap. */
export function ensureGuest() {
  joining ??= join().finally(() => {
    joining = null;
  });
  return joining;
}

/** Under a name that can be changed later, so there is no form. */
async function join() {
  if (await whoAmI()) return;
  const [moods = [], creatures = []] = t.guestNames.map((names) => names.split(", "));
  const name = [moods, creatures].map((names) => names[Math.floor(Math.random() * names.length)]);
  await request("/api/players", { body: { name: name.join(" ") } });
}
