/** Asking the server until it answers, and saying meanwhile what is happening. */

import { backoff, counted, explain, request } from "../api.js";
import { fill, h, write } from "../dom.js";
import { percent } from "../format.js";
import { choose } from "../language.js";
import { t } from "../words.js";
import { about } from "./subject.js";

const WAITING = choose({ en: "One moment…", ko: "잠시만 기다려 주세요…" });

/** Silent at first, since most answers come before anyone could read it. */
export function waiting() {
  const notice = h("div", { class: "notice", role: "status" });
  setTimeout(() => notice.append(h("p", {}, WAITING)), 400);
  return notice;
}

/**
 * The answer, however many tries it takes. A failure is shown in `place`, and a passing one is
 * retried unaided. "Try again" cuts short a pause, or a request that hangs.
 * @template T
 * @param {Element} place
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {AbortSignal} [unwanted] gives up, and then the answer is null
 * @returns {Promise<T | null>}
 */
export async function obtain(place, ask, unwanted) {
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
      const { passing } = /** @type {import("../api.js").Refusal} */ (error);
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

/**
 * What `place` is waiting to show, about the page's rules.
 * @param {Element} place
 * @param {string} path
 * @param {{patience?: number}} options
 * @returns {Promise<any>}
 */
export function load(place, path, options = {}) {
  fill(place, waiting());
  return obtain(place, (signal) => request(about(path), { ...options, signal }));
}

/**
 * The same, for what may be a long count.
 * @param {Element} place
 * @param {string} path
 * @returns {Promise<any>}
 */
export function loadCounted(place, path) {
  fill(place, waiting());
  return obtain(place, (signal) => counted(about(path), { signal }, progressIn(place)));
}

/** @type {(place: Element) => (done: number | null) => void} */
export const progressIn = (place) => (done) =>
  fill(
    place,
    h(
      "label",
      { class: "counting" },
      done === null ? t.compiling : t.counting(percent(done, 0)),
      h("progress", { value: done }),
    ),
  );
