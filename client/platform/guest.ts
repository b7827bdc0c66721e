import t from "#words/common";
import { answeredAs } from "./identity";
import type { Me } from "./protocol";
import { Refusal, request } from "./transport";

/** @returns rejects for a stranger */
export async function currentPlayer(): Promise<Me> {
  const me = await request<Me>("/api/me");
  answeredAs(me);
  return me;
}

/** @returns null for a stranger */
export const whoAmI = (): Promise<Me | null> =>
  currentPlayer().catch((error) => {
    if (error instanceof Refusal && error.status === 401) return null;
    throw error;
  });

let joining: Promise<void> | null = null;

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
