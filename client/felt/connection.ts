/** The line to one table. It comes back by itself, and a command is repeated until answered. */

import { createAssembler } from "../platform/changes";
import { answeredAs, signedOut } from "../platform/identity";
import { commandId } from "../platform/ids";
import type { View } from "../platform/protocol";
import { backoff, Refusal, request } from "../platform/transport";
import { insist, showLine } from "../ui/trouble";
import { wentBack } from "./scene";

export type Command = { type: View["you"]["actions"][number] } & Record<string, unknown>;

export type Send = (command: Command) => Promise<void>;

const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 6000;
const SIGNED_OUT = 4401;

/** @param screen to be sent only what a spectator may see, whoever is signed in */
export function connect(
  id: string,
  {
    onView,
    onBack,
    onGone,
  }: {
    /** never with an older view than before */
    onView: (view: View) => void;
    /** before the first view after any gap */
    onBack: () => void;
    /** when there is no such table */
    onGone: (refusal: Refusal) => void;
  },
  screen: boolean = false,
) {
  const path = `/api/tables/${id}`;
  let attempt = new AbortController();
  let latest: View | undefined;
  let failures = 0;
  let timer = 0;

  function after(ms: number, then: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  function accept(view: View) {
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

  function listen(signal: AbortSignal) {
    const site = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${site}${path}/live?changes=true${screen ? "&screen=true" : ""}`);
    const assemble = createAssembler();
    function heard({ data }: MessageEvent<string>) {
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

  function closed({ code }: CloseEvent) {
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

  async function send(command: Command) {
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
   * @param meantFor what the player had in front of them
   */
  async function confirm(meantFor: View) {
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
