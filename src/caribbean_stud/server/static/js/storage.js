/** What this browser remembers between visits. Losing it loses no chips. */

const PREFIX = "caribbean-stud:";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden; the game goes on without it.
  }
}

/** @param {RegExp} keys */
export function forget(keys) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && keys.test(key.slice(PREFIX.length)))
        localStorage.removeItem(key);
    }
  } catch {
    // Storage is forbidden, so it holds nothing.
  }
}
