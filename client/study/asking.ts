/** Asking the server until it answers, and saying meanwhile what is happening. */

import t from "#words/common";
import words from "#words/study";
import { percent } from "../platform/format";
import { counted, explain, persist, type Refusal, request } from "../platform/transport";
import { button } from "../ui/controls";
import { fill, h, write } from "../ui/dom";
import { about } from "./subject";

/** Silent at first, since most answers come before anyone could read it. */
export function waiting() {
  const notice = h("div.notice", { role: "status" });
  setTimeout(() => notice.append(h("p", words.waiting)), 400);
  return notice;
}

/**
 * Shows in `place` how a question is faring, until it is answered. "Try again" asks afresh, which
 * cuts short a pause or a request that hangs.
 * @param unwanted gives up, and then the answer is null
 */
export const answerIn = <T>(
  place: Element,
  ask: (signal: AbortSignal) => Promise<T>,
  unwanted?: AbortSignal,
) =>
  new Promise<T | null>((answered) => {
    let attempt = new AbortController();
    // One notice for all the tries: a new button each time would never be ready for a tap.
    const why = h("p");
    const notice = h("div.notice", { role: "alert" }, why, button("", t.retry, start));

    function start() {
      attempt.abort();
      if (unwanted?.aborted) return answered(null);
      attempt = new AbortController();
      const { signal } = attempt;
      function tell(error: Refusal) {
        if (signal.aborted) return false;
        write(why, error.passing ? `${explain(error)} ${t.retrying}` : explain(error));
        if (!place.contains(notice)) fill(place, notice);
        return true;
      }
      persist(() => ask(signal), { goOn: tell }).then(answered, tell);
    }

    unwanted?.addEventListener("abort", start);
    start();
  });

/** What `place` is waiting to show, about the page's rules. */
export function load<T>(place: Element, path: string, options: { patience?: number } = {}) {
  fill(place, waiting());
  return answerIn(place, (signal) => request<T>(about(path), { ...options, signal })) as Promise<T>;
}

/** The same, for what may be a long count. */
export function loadCounted<T extends object>(place: Element, path: string) {
  fill(place, waiting());
  return answerIn(place, (signal) =>
    counted<T>(about(path), { signal }, progressIn(place)),
  ) as Promise<T>;
}

export const progressIn =
  (place: Element): ((done: number | null) => void) =>
  (done) =>
    fill(
      place,
      h(
        "label.counting",
        done === null ? t.compiling : t.counting(percent(done, 0)),
        h("progress", { value: done }),
      ),
    );
