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

/** Makes a stranger a guest, under a name that can be changed later, so there is no form. */
export const ensureGuest = () => ensureGuestNamed(suggestName());

/** Once, however often they tap. Someone who is known already keeps their name. */
export function ensureGuestNamed(name: string) {
  joining ??= join(name).finally(() => {
    joining = null;
  });
  return joining;
}

async function join(name: string) {
  if (!(await whoAmI())) await request("/api/players", { body: { name } });
}

export function suggestName() {
  const [moods = [], creatures = []] = t.guestNames.map((names) => names.split(", "));
  const name = [moods, creatures].map((names) => names[Math.floor(Math.random() * names.length)]);
  return name.join(" ");
}
