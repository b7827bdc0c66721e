/** All that a page knows of its table: the newest view, and the scene that is on the felt. */

import { batch, signal } from "@preact/signals-core";
import words from "#words/table";
import { pathname } from "../platform/address";
import { answeredAs } from "../platform/identity";
import { type Money, moneyIn } from "../platform/money";
import type { View } from "../platform/protocol";
import { connect, Refusal, request, trouble } from "../platform/transport";
import { deadEnd } from "../ui/dead-end";
import { createDirector } from "./director";
import { beforeReload, keepOverReload } from "./revealed";
import { wentBack } from "./scene";

/** @param screen to know only what a spectator may, whoever is signed in */
export function createStore(screen = false) {
  const id = pathname.split("/")[2] ?? "";
  const view = signal<View>();
  /** How often the table has been restored from a backup, and how often the line has come back. */
  const [restores, returns] = [signal(0), signal(0)];
  const { receive, revealed, caughtUp, ...director } = createDirector(view);

  function accept(heard: View) {
    // The server counts a screen only once its socket is open.
    const latest = screen ? { ...heard, shared_screen: true } : heard;
    if (!screen && !answeredAs(latest.you)) return;
    trouble.value = null;
    const before = view.value;
    if (before && latest.version < before.version) return;
    batch(() => {
      view.value = latest;
      if (before && wentBack(before, latest)) restores.value++;
    });
    receive(latest, before ?? beforeReload(latest));
  }

  /** Asks the server about past rounds, and holds the answer until the felt has shown them all. */
  async function results<T>(...question: Parameters<typeof request>) {
    const answer = await request<T>(...question);
    if (view.value?.paused && revealed.value?.round !== view.value.round) {
      throw new Refusal(409, { code: "showdown_paused" });
    }
    await caughtUp();
    return answer;
  }

  addEventListener("pagehide", () => keepOverReload(revealed.value));

  const line = connect(id, screen, {
    onView: accept,
    onBack: () => returns.value++,
    onGone: (why) => deadEnd(words.noTable, why),
  });

  return {
    id,
    ...director,
    ...line,
    accept,
    restores,
    returns,
    results,
    /** Nothing that reads it is on show before the first has come. */
    get view() {
      return view.value as View;
    },
    /** What anything that shows a result goes by, so that nothing spoils a showdown. */
    get revealed() {
      return revealed.value as View;
    },
    get money(): Money {
      return moneyIn(this.view.rules.currency);
    },
    onView: (listener: (view: View) => void) => view.subscribe((now) => now && listener(now)),
    onRevealed: (listener: (view: View) => void) =>
      revealed.subscribe((now) => now && listener(now)),
  };
}
