/** Requests to the server, and its refusals in the player's language. */

import t from "#words/common";
import { answeredAs, hasEnded, NOBODY } from "./identity";
import { noteBuild } from "./upgrade";

const PATIENCE_MS = 6000;
/** For whatever the analyst answers, which may have a queue or be compiling. */
export const ANALYST_MS = 20_000;
/** For a page whose player has gone: what it asked now would be done as somebody else. */
const NEVER = new Promise(() => {});

export class Refusal extends Error {
  /**
   * @param status 0 when no answer came from our own server
   * @param answer all that the server said
   */
  constructor(status: number, answer: { code: string; message?: string } & Record<string, any>) {
    super(answer.message ?? answer.code);
    this.status = status;
    this.code = answer.code;
    this.answer = answer;
  }

  /** Whether the same request may succeed a little later. */
  get passing() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/** GET, or POST when there is a body. Rejects with a Refusal, whatever went wrong. */
export async function request(
  path: string,
  {
    body,
    method,
    signal,
    patience = PATIENCE_MS,
  }: { body?: unknown; method?: string; signal?: AbortSignal; patience?: number } = {},
): Promise<any> {
  if (hasEnded()) return NEVER;
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  const response = await fetch(path, {
    method: method ?? (body ? "POST" : "GET"),
    body: JSON.stringify(body),
    headers: body ? { "Content-Type": "application/json" } : {},
    signal: attempt.signal,
  }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);

  // A proxy, a tunnel or a Wi-Fi sign-in page may answer anything, but never with this header.
  const build = response?.headers.get("Caribbean-Stud-Build");
  if (!response || !build || answer === undefined) throw new Refusal(0, { code: "offline" });
  noteBuild(build);
  if (response.status === 401) answeredAs(NOBODY);
  if (hasEnded()) return NEVER;
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

/**
 * For what may be a long count, which the server takes further each time that it is asked.
 * @param onProgress null while the server is compiling
 */
export async function counted(
  path: string,
  options: { body?: unknown; signal?: AbortSignal },
  onProgress: (done: number | null) => unknown,
): Promise<any> {
  const impatient = `${path}${path.includes("?") ? "&" : "?"}progress=true`;
  for (;;) {
    const answer = await request(impatient, { ...options, patience: ANALYST_MS });
    if (!("progress" in answer)) return answer;
    onProgress(answer.compiling ? null : answer.progress);
  }
}

/** Spread out, so that a restarted server is not met by every phone at once. */
export const backoff = (failures: number) =>
  Math.min(250 * 2 ** failures, 3000) * (0.75 + Math.random() / 2);

/**
 * Asks until the server answers or refuses for good.
 * @param goOn hears of each passing failure, and may give up
 */
export async function persist<T>(
  ask: () => Promise<T>,
  goOn: (refusal: Refusal) => boolean,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.passing && goOn(error))) throw error;
    }
    await new Promise((resume) => setTimeout(resume, backoff(failures)));
  }
}

export function explain(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
  const sentences: Record<string, string> = t.refusals;
  return sentences[error.code] ?? t.refusals.unknown;
}
