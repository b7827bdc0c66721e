/** What this browser remembers between visits. Losing it loses no chips. */

const SHARED = "caribbean-stud:";
/** A pocket edition may share its origin with a server, or with another of its kind. */
export const PREFIX = POCKET
  ? `caribbean-stud-pocket ${new URL(".", location.href).pathname}:`
  : SHARED;

/** The boot script, which is the same everywhere, reads the language. */
const placeOf = (key: string) => (key === "language" ? SHARED : PREFIX) + key;

export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(placeOf(key)) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @returns whether it could */
export function remember(key: string, value: unknown) {
  try {
    localStorage.setItem(placeOf(key), JSON.stringify(value));
    return true;
  } catch {
    return false; // storage is full or forbidden, and the game goes on without it
  }
}

export function forget(keys: RegExp) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && keys.test(key.slice(PREFIX.length)))
        localStorage.removeItem(key);
    }
  } catch {
    // Storage is forbidden, so it holds nothing.
  }
}

/** All that is remembered, by key. */
export function everything(): Record<string, unknown> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const own = keys.map((key) => key.slice(PREFIX.length));
    return Object.fromEntries(own.map((key) => [key, recall(key, null)]));
  } catch {
    return {};
  }
}
