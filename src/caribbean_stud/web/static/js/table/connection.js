/** The line to one table. It comes back by itself, and a command is repeated until answered. */

import { Refusal, request } from "../api.js";
import { commandId } from "../ids.js";

/** @import { View } from "../protocol.js" */
/** @typedef {{type: View["you"]["actions"][number]} & Record<string, unknown>} Command */
/** @typedef {(command: Command) => Promise<void>} Send */

const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 6000;
const GIVE_UP_MS = 120_000;

/** Spread out, so that a restarted server is not met by every phone at once. */
const backoff = (/** @type {number} */ failures) =>
  Math.min(250 * 2 ** failures, 3000) * (0.75 + Math.random() / 2);

/**
 * @param {string} id
 * @param {object} listeners
 * @param {(view: View) => void} listeners.onView never with an older view than before
 * @param {(online: boolean) => void} listeners.onLine
 * @param {(refusal: Refusal) => void} listeners.onGone when there is no such table
 */
export function connect(id, { onView, onLine, onGone }) {
  const path = `/api/tables/${id}`;
  let attempt = new AbortController();
  let version = -1;
  let failures = 0;
  let timer = 0;

  /** @type {(ms: number, then: () => void) => void} */
  function after(ms, then) {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  /** @param {View} view */
  function accept(view) {
    onLine(true);
    if (view.version < version) return;
    version = view.version;
    onView(view);
  }

  /** Asks first, because a socket that fails never says why. */
  async function open() {
    attempt.abort();
    attempt = new AbortController();
    const { signal } = attempt;
    after(PATIENCE_MS, lost);
    const answer = await request(path, { signal }).catch((refusal) => refusal);
    if (signal.aborted) return;
    if (!(answer instanceof Refusal)) {
      accept(answer);
      listen(signal);
    } else if (answer.passing) {
      lost();
    } else {
      clearTimeout(timer);
      onGone(answer);
    }
  }

  /** @param {AbortSignal} signal */
  function listen(signal) {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/live`);
    /** @param {MessageEvent<string>} event */
    function heard({ data }) {
      failures = 0;
      // A locked phone's dead socket can look open, so silence is put to the test.
      after(HEARTBEAT_MS, () => {
        socket.send("ping");
        after(PATIENCE_MS, lost);
      });
      if (data !== "pong") accept(JSON.parse(data));
    }
    socket.addEventListener("message", heard, { signal });
    socket.addEventListener("close", retry, { signal });
    signal.addEventListener("abort", () => socket.close());
  }

  function retry() {
    attempt.abort();
    after(backoff(failures++), open);
  }

  function lost() {
    onLine(false);
    retry();
  }

  /** @type {Send} */
  async function send(command) {
    const body = { id: commandId(), ...command };
    const deadline = Date.now() + GIVE_UP_MS;
    for (let tries = 0; ; tries++) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const answer = await request(`${path}/commands`, { body, signal }).catch((no) => no);
      if (!(answer instanceof Refusal)) return accept(answer);
      if (!answer.passing || Date.now() > deadline) throw answer;
      if (answer.status !== 429) onLine(false);
      await new Promise((resume) => setTimeout(resume, backoff(tries)));
    }
  }

  addEventListener("online", open);
  addEventListener("offline", lost);
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return { send, reopen: open };
}
