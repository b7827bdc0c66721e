/** The line to one table. It comes back by itself, and a command is repeated until answered. */

import { backoff, Refusal, request } from "../api.js";
import { commandId } from "../ids.js";
import { answeredAs, signedOut } from "../player/identity.js";
import { insist, showLine } from "../trouble.js";
import { createAssembler } from "./changes.js";
import { wentBack } from "./scene.js";

/** @import { View } from "../protocol.js" */
/** @typedef {{type: View["you"]["actions"][number]} & Record<string, unknown>} Command */
/** @typedef {(command: Command) => Promise<void>} Send */

const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 6000;
const SIGNED_OUT = 4401;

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
  /** @type {View | undefined} */
  let latest;
  let failures = 0;
  let timer = 0;

  /** @type {(ms: number, then: () => void) => void} */
  function after(ms, then) {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  /** @param {View} view */
  function accept(view) {
    if (!screen && !answeredAs(view.you)) return;
    showLine(null);
    if (latest && view.version < latest.version) return;
    latest = view;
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
    socket.addEventListener("close", closed, { signal });
    signal.addEventListener("abort", () => socket.close());
  }

  /** @param {CloseEvent} event */
  function closed({ code }) {
    if (code === SIGNED_OUT) signedOut();
    retry();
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
    const meantFor = latest;
    let doubtful = failures > 0;
    async function post() {
      if (doubtful && meantFor) await confirm(meantFor);
      doubtful = true;
      return request(`${path}/commands`, { body });
    }
    accept(await insist(post));
  }

  /**
   * During a gap the player may have been signed out, or the table restored from a backup.
   * @param {View} meantFor what the player had in front of them
   */
  async function confirm(meantFor) {
    const view = await request(path);
    accept(view);
    if (wentBack(meantFor, view)) throw new Refusal(409, { code: "restored" });
  }

  addEventListener("online", open);
  addEventListener("offline", () => lost());
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return { send, reopen: open };
}
