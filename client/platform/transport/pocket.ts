/** The pocket edition's line to the casino, which is in a worker of the shell's. */

import type { View } from "../protocol";
import { onShell, shell } from "../shell";
import { recall, remember } from "../storage";
import type { Listeners } from "./listeners";
import type { Refusal } from "./refusal";
import { trouble } from "./retry";

/** @param look asks for the view */
export function connectInPocket(
  id: string,
  look: () => Promise<View>,
  { onView, onGone }: Listeners,
) {
  let seen = false;
  function heard(view: View) {
    seen = true;
    onView(view);
  }
  /** Storage that fails for a moment must not take a hand off the felt. */
  function refused(why: Refusal) {
    if (!seen || why.code === "no_such_table") onGone(why);
    else trouble.value = why;
  }
  const reopen = () => void look().then(heard, refused);
  // The felt is drawn as it was left, while Python starts.
  const left = recall<{ build?: string; view: View } | null>("view", null);
  if (left?.view.id === id && left.build === build()) queueMicrotask(() => onView(left.view));
  onShell("bookschange", reopen);
  document.addEventListener("visibilitychange", () => document.hidden || reopen());
  reopen();
  return { reopen, isBroken: () => false };
}

export async function askInPocket(
  method: string,
  path: string,
  body: unknown,
  signal?: AbortSignal,
) {
  const answer = await shell().ask({ method, path, body }, signal);
  if (answer.status === 200 && /^\/api\/tables\/\w+(\/commands)?$/.test(path)) {
    remember("view", { build: build(), view: answer.body });
  }
  return answer;
}

const build = () => document.documentElement.dataset.build;
