/**
 * Turns the server's views into scenes, acting out each deal and showdown once.
 * Beside a shared screen every page keeps the same time, so that none spoils a showdown.
 */

import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { View } from "../platform/protocol";
import { stillness } from "../ui/dom";
import { type Beat, deal, showdown } from "./acts";
import { isAwaited, resting, type Scene, wentBack } from "./scene";
import { play } from "./sound";

const HURRY_SECONDS = 15;

export function createDirector(view: ReadonlySignal<View | undefined>) {
  const scene = signal<Scene>();
  /** The view that a showdown has just ended on, however it ended. */
  const result = signal<View>();
  let untold: View | undefined;
  let beats: Beat[] = [];
  let timer = 0;

  function advance() {
    clearTimeout(timer);
    const beat = beats.shift();
    timer = beat ? window.setTimeout(advance, beat.ms) : 0;
    if (beat) {
      scene.value = beat.scene;
      if (beat.sound) play(beat.sound);
    } else if (view.value) {
      scene.value = resting(view.value);
      tell();
    }
  }

  function tell() {
    if (untold) result.value = untold;
    untold = undefined;
  }

  function perform(act: Beat[]) {
    beats = (stillness.matches && !view.value?.shared_screen) || document.hidden ? [] : act;
    advance();
  }

  function cut() {
    beats = [];
    advance();
    const moving = document.querySelector(".stage")?.getAnimations({ subtree: true }) ?? [];
    for (const animation of moving) animation.finish();
  }

  function redraw() {
    if (!timer) advance();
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
      perform(deal(view, before.meter));
    } else if (newRound && last && last.commitment !== before.last_round?.commitment) {
      untold = view;
      perform(showdown(view, last, before));
    } else if (timer && isAwaited(view) && (view.clock?.seconds_left ?? 0) <= HURRY_SECONDS) {
      cut(); // watching the rest would use up a short clock
    } else {
      redraw();
    }
  }

  return {
    receive,
    redraw,
    skip: cut,
    onScene: (draw: (scene: Scene) => void) => scene.subscribe((now) => now && draw(now)),
    onResult: (tell: (view: View) => void) => result.subscribe((now) => now && tell(now)),
  };
}
