/** Requests to the server, and its refusals in the player's language. */

import { t } from "./words.js";

export class Refusal extends Error {
  /**
   * @param {number} status 0 when no answer came
   * @param {{code: string, message?: string} & Record<string, any>} answer all that the server said
   */
  constructor(status, answer) {
    super(answer.message ?? answer.code);
    this.status = status;
    this.code = answer.code;
    this.answer = answer;
  }

  /** Whether the same request may succeed a little later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * GET, or POST when there is a body. Rejects with a Refusal, whatever went wrong.
 * @param {string} path
 * @param {{body?: unknown, method?: string, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function request(path, { body, method = body ? "POST" : "GET", signal } = {}) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, signal, ...(body ? json : {}) }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  if (!response || response.ok) throw new Refusal(0, { code: "offline" });
  throw new Refusal(response.status, { code: "unknown", ...answer });
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  /** @type {Record<string, string>} */
  const sentences = t.refusals;
  return sentences[error.code] ?? t.refusals.unknown;
}
