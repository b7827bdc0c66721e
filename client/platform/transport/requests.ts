import { answeredAs, hasEnded, NOBODY } from "../identity";
import { noteBuild } from "../upgrade";
import { askInPocket } from "./pocket";
import { offline, Refusal } from "./refusal";

export const PATIENCE_MS = 6000;
/** For whatever the analyst answers, which may have a queue or be compiling. */
export const ANALYST_MS = 20_000;
/** For a page whose player has gone: what it asked now would be done as somebody else. */
const NEVER = new Promise<never>(() => {});

type Options = { body?: unknown; method?: string; signal?: AbortSignal; patience?: number };

/** Where a route is, which a link to a download needs too. */
export const addressOf = (path: string) => location.origin + path;

/** Where to download an answer that the page already has. Some browsers save only from a server. */
export const downloadOf = (path: string, answer: unknown) =>
  POCKET ? `data:application/json,${encodeURIComponent(JSON.stringify(answer))}` : addressOf(path);

/** GET, or POST when there is a body. Rejects with a Refusal, whatever went wrong. */
export async function request<T>(path: string, options: Options = {}): Promise<T> {
  const { body, method = body ? "POST" : "GET", signal } = options;
  if (hasEnded()) return NEVER;
  const answer = await (POCKET
    ? askInPocket(method, path, body, signal)
    : askServer(method, path, options));
  if (!answer.status) throw offline();
  if (answer.status === 401) answeredAs(NOBODY);
  if (hasEnded()) return NEVER;
  if (answer.status >= 300) throw new Refusal(answer.status, answer.body as Refusal);
  return answer.body as T;
}

async function askServer(method: string, path: string, options: Options) {
  const { body, signal, patience = PATIENCE_MS } = options;
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();

  const response = await fetch(addressOf(path), {
    method,
    body: JSON.stringify(body),
    headers: body ? { "Content-Type": "application/json" } : {},
    signal: attempt.signal,
  }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);

  // A proxy, a tunnel or a Wi-Fi sign-in page may answer anything, but never with this header.
  const build = response?.headers.get("Caribbean-Stud-Build");
  if (!response || !build || answer === undefined) throw offline();
  noteBuild(build);
  return { status: response.status, body: answer };
}

/**
 * For what may be a long count, which the server takes further each time that it is asked.
 * @param onProgress is given null while the server is compiling
 */
export async function counted<T extends object>(
  path: string,
  options: Options,
  onProgress: (done: number | null) => unknown,
) {
  type Progress = { progress: number; compiling: boolean };
  const impatient = `${path}${path.includes("?") ? "&" : "?"}progress=true`;
  for (;;) {
    const answer = await request<T | Progress>(impatient, { ...options, patience: ANALYST_MS });
    if (!("progress" in answer)) return answer;
    onProgress(answer.compiling ? null : answer.progress);
  }
}
