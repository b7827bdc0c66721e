/** What this browser remembers between visits. Losing it loses no chips. */

const PREFIX = "caribbean-stud:";

export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden; the game goes on without it.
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
