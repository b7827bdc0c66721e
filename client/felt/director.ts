/** Turns the server's views into scenes, acting out each deal and showdown once. */

import { batch, type ReadonlySignal, signal } from "@preact/signals-core";
import type { View } from "../platform/protocol";
import { stillness } from "../ui/dom";
import { type Beat, deal, showdown } from "./acts";
import { isQuick } from "./pace";
import { withheld } from "./revealed";
import { isAwaited, resting, type Scene, wentBack } from "./scene";
import { play } from "./sound";

const HURRY_SECONDS = 15;

export function createDirector(view: ReadonlySignal<View | undefined>) {
  const scene = signal<Scene>();
  /** The newest view, without a result that the felt has yet to show. */
  const revealed = signal<View>();
  /** The view that a showdown has just ended on, however it ended. */
  const result = signal<View>();
  let untold: { before: View; after: View } | undefined;
  /** The first is on the felt. */
  let beats: Beat[] = [];
  let timer = 0;

  /** Draws the present beat, and leaves it there for its time, or for as long as a pause lasts. */
  function show() {
    const [latest, [beat]] = [view.value, beats];
    if (!latest) return;
    if (!beat || latest.paused) stop();
    else if (!timer) {
      timer = window.setTimeout(() => perform(beats.slice(1)), beat.ms);
      if (beat.sound) play(beat.sound);
    }
    batch(() => {
      scene.value = beat ? { ...beat.scene, view: latest } : resting(latest);
      if (!beat) tell();
      revealed.value = untold ? withheld(latest, untold.before) : latest;
    });
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
  }

  function tell() {
    if (untold) result.value = untold.after;
    untold = undefined;
  }

  function perform(act: Beat[]) {
    stop();
    beats = (stillness.matches && !view.value?.shared_screen) || document.hidden ? [] : act;
    show();
  }

  function cut() {
    perform([]);
    const moving = document.querySelector(".stage")?.getAnimations({ subtree: true }) ?? [];
    for (const animation of moving) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
  }

  function receive(view: View, before?: View) {
    if (!before || wentBack(before, view)) {
      untold = undefined;
      return cut();
    }
    const last = view.last_round;
    const newRound = view.round > before.round;
    if (view.phase === "deciding" && (newRound || before.phase === "betting")) {
      tell();
      perform(deal(view, before.meter, isQuick(view)));
    } else if (newRound && last && last.commitment !== before.last_round?.commitment) {
      untold = { before, after: view };
      perform(showdown(view, last, before, isQuick(view)));
    } else if (timer && isAwaited(view) && (view.clock?.seconds_left ?? 0) <= HURRY_SECONDS) {
      cut(); // watching the rest would use up a short clock
    } else {
      show();
    }
  }

  /** Once the felt has no result left to show. */
  const caughtUp = () =>
    new Promise<void>((go) => {
      if (!untold) return go();
      const stopWaiting = revealed.subscribe(() => {
        if (untold) return;
        stopWaiting();
        go();
      });
    });

  return {
    receive,
    revealed,
    caughtUp,
    redraw: show,
    skip: cut,
    onScene: (draw: (scene: Scene) => void) => scene.subscribe((now) => now && draw(now)),
    onResult: (tell: (view: View) => void) => result.subscribe((now) => now && tell(now)),
  };
}
