/** The line to one table. It comes back by itself, and a command is repeated until answered. */

import { backoff, Refusal, request } from "../api.js";
import { commandId } from "../ids.js";
import { insist, showLine } from "../trouble.js";
import { createAssembler } from "./changes.js";

/** @import { View } from "../protocol.js" */
/** @typedef {{type: View["you"]["actions"][number]} & Record<string, unknown>} Command */
/** @typedef {(command: Command) => Promise<void>} Send */

const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 6000;

/**
 * @param {string} id
 * @param {object} listeners
 * @param {(view: View) => void} listeners.onView never with an older view than before
 * @param {() => void} listeners.onBack before the first view after any gap
 * @param {(refusal: Refusal) => void} listeners.onGone when there is no such table
 * @param {boolean} screen to be sent only what a spectator may see, whoever is signed in
 */
export function connect(id, { onView, onBack, onGone }, screen = false) {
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
    showLine(null);
    if (view.version < version) return;
    version = view.version;
    onView(view);
  }

  /** Asks first, because a socket that fails never says why. */
  async function open() {
    attempt.abort();
    attempt = new AbortController();
    const { signal } = attempt;
    clearTimeout(timer);
    const answer = await request(screen ? `${path}?screen=true` : path, { signal }).catch(
      (refusal) => refusal,
    );
    if (signal.aborted) return;
    if (!(answer instanceof Refusal)) {
      onBack();
      accept(answer);
      listen(signal);
    } else if (answer.code === "no_such_table") {
      onGone(answer);
    } else {
      lost(answer);
    }
  }

  /** @param {AbortSignal} signal */
  function listen(signal) {
    const site = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${site}${path}/live?changes=true${screen ? "&screen=true" : ""}`);
    const assemble = createAssembler();
    /** @param {MessageEvent<string>} event */
    function heard({ data }) {
      failures = 0;
      // A locked phone's dead socket can look open, so silence is put to the test.
      after(HEARTBEAT_MS, () => {
        socket.send("ping");
        after(PATIENCE_MS, lost);
      });
      if (data !== "pong") accept(assemble(JSON.parse(data)));
    }
    after(PATIENCE_MS, lost);
    socket.addEventListener("message", heard, { signal });
    socket.addEventListener("close", retry, { signal });
    signal.addEventListener("abort", () => socket.close());
  }

  function retry() {
    attempt.abort();
    after(backoff(failures++), open);
  }

  function lost(why = new Refusal(0, { code: "offline" })) {
    showLine(why);
    retry();
  }

  /** @type {Send} */
  async function send(command) {
    const body = { id: commandId(), ...command };
    accept(await insist(() => request(`${path}/commands`, { body })));
  }

  addEventListener("online", open);
  addEventListener("offline", () => lost());
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return { send, reopen: open };
}
