/** Asking the server until it answers, and saying meanwhile what is happening. */

import t from "#words/common";
import words from "#words/study";
import { percent } from "../platform/format";
import type { Refusal } from "../platform/transport";
import { backoff, counted, explain, request } from "../platform/transport";
import { fill, h, write } from "../ui/dom";
import { about } from "./subject";

/** Silent at first, since most answers come before anyone could read it. */
export function waiting() {
  const notice = h("div", { class: "notice", role: "status" });
  setTimeout(() => notice.append(h("p", {}, words.waiting)), 400);
  return notice;
}

/**
 * The answer, however many tries it takes. A failure is shown in `place`, and a passing one is
 * retried unaided. "Try again" cuts short a pause, or a request that hangs.
 * @param unwanted gives up, and then the answer is null
 */
export async function obtain<T>(
  place: Element,
  ask: (signal: AbortSignal) => Promise<T>,
  unwanted?: AbortSignal,
): Promise<T | null> {
  let attempt = new AbortController();
  const cutShort = () => attempt.abort();
  unwanted?.addEventListener("abort", cutShort);
  // One notice for all the tries: a new button each time would never be ready for a tap.
  const why = h("p");
  const button = h("button", { class: "button", onclick: cutShort }, t.retry);
  const notice = h("div", { class: "notice", role: "alert" }, why, button);

  for (let failures = 0; !unwanted?.aborted; failures++) {
    attempt = new AbortController();
    try {
      return await ask(attempt.signal);
    } catch (error) {
      if (attempt.signal.aborted) continue;
      const { passing } = error as Refusal;
      write(why, passing ? `${explain(error)} ${t.retrying}` : explain(error));
      if (!place.contains(notice)) fill(place, notice);
      await new Promise((resume) => {
        attempt.signal.addEventListener("abort", resume);
        if (passing) setTimeout(resume, backoff(failures));
      });
    }
  }
  return null;
}

/** What `place` is waiting to show, about the page's rules. */
export function load(
  place: Element,
  path: string,
  options: { patience?: number } = {},
): Promise<any> {
  fill(place, waiting());
  return obtain(place, (signal) => request(about(path), { ...options, signal }));
}

/** The same, for what may be a long count. */
export function loadCounted(place: Element, path: string): Promise<any> {
  fill(place, waiting());
  return obtain(place, (signal) => counted(about(path), { signal }, progressIn(place)));
}

export const progressIn =
  (place: Element): ((done: number | null) => void) =>
  (done) =>
    fill(
      place,
      h(
        "label",
        { class: "counting" },
        done === null ? t.compiling : t.counting(percent(done, 0)),
        h("progress", { value: done }),
      ),
    );
