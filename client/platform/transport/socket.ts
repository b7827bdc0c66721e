/** The line to one table. It comes back by itself. */

import { signedOut } from "../identity";
import type { View } from "../protocol";
import { createAssembler } from "./changes";
import type { Listeners } from "./listeners";
import { connectInPocket } from "./pocket";
import { offline, Refusal } from "./refusal";
import { addressOf, PATIENCE_MS, request } from "./requests";
import { persist, trouble } from "./retry";

const HEARTBEAT_MS = 8000;
const SIGNED_OUT = 4401;

/** @param screen to be sent only what a spectator may see, whoever is signed in */
export function connect(id: string, screen: boolean, listeners: Listeners) {
  const path = `/api/tables/${id}`;
  if (POCKET) return connectInPocket(id, () => request<View>(path), listeners);
  const { onView, onBack, onGone } = listeners;
  let current = new AbortController();
  let broken = false;

  function open() {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const goOn = () => !signal.aborted;
    persist((gotThrough) => stay(signal, gotThrough), { goOn }).catch(
      (why) => goOn() && onGone(why),
    );
  }

  /** Asks first, because a socket that fails never says why. */
  async function stay(signal: AbortSignal, gotThrough: () => void) {
    const view = await request<View>(screen ? `${path}?screen=true` : path, { signal }).catch(
      (why: Refusal) => why,
    );
    if (signal.aborted) return;
    if (view instanceof Refusal) {
      if (view.code === "no_such_table") throw view;
      trouble.value = view;
    } else {
      onBack();
      onView(view);
      await listen(`${path}/live?changes=true${screen ? "&screen=true" : ""}`, signal, (pushed) => {
        broken = false;
        gotThrough();
        if (pushed) onView(pushed);
      });
    }
    broken ||= !signal.aborted;
    throw offline();
  }

  addEventListener("online", open);
  addEventListener("offline", () => {
    trouble.value = offline();
    open();
  });
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return { reopen: open, isBroken: () => broken };
}

/** One socket, until it ends. `heard` is given no view for a heartbeat. */
const listen = (path: string, signal: AbortSignal, heard: (view: View | null) => void) =>
  new Promise<void>((ended) => {
    const socket = new WebSocket(addressOf(path).replace("http", "ws"));
    const assemble = createAssembler();
    let timer = window.setTimeout(lost, PATIENCE_MS);

    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      socket.onmessage = socket.onclose = null;
      socket.close();
      ended();
    }

    function lost() {
      trouble.value = offline();
      end();
    }

    /** A locked phone's dead socket can look open, so silence is put to the test. */
    function ping() {
      timer = window.setTimeout(lost, PATIENCE_MS);
      socket.send("ping");
    }

    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = window.setTimeout(ping, HEARTBEAT_MS);
      heard(data === "pong" ? null : assemble(JSON.parse(data)));
    };
    socket.onclose = ({ code }) => {
      if (code === SIGNED_OUT) signedOut();
      end();
    };
    signal.addEventListener("abort", end);
  });
