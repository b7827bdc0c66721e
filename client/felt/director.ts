/**
 * Turns the server's views into scenes, acting out each deal and showdown once.
 * Beside a shared screen every page keeps the same time, so that none spoils a showdown.
 */

import type { View } from "../platform/protocol";
import { stillness } from "../ui/dom";
import type { Beat } from "./acts";
import { deal, showdown } from "./acts";
import type { Scene } from "./scene";
import { isAwaited, resting, wentBack } from "./scene";
import { play } from "./sound";

const HURRY_SECONDS = 15;

/** @param onResult when a showdown is over, however it ended */
export function createDirector(draw: (scene: Scene) => void, onResult: (view: View) => void) {
  let latest: View | undefined;
  let untold: View | undefined;
  let beats: Beat[] = [];
  let timer = 0;

  function advance() {
    clearTimeout(timer);
    const beat = beats.shift();
    timer = beat ? window.setTimeout(advance, beat.ms) : 0;
    if (beat) {
      draw(beat.scene);
      if (beat.sound) play(beat.sound);
    } else if (latest) {
      draw(resting(latest));
      tell();
    }
  }

  function tell() {
    if (untold) onResult(untold);
    untold = undefined;
  }

  function perform(act: Beat[]) {
    beats = (stillness.matches && !latest?.shared_screen) || document.hidden ? [] : act;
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

  function receive(view: View) {
    const before = latest;
    latest = view;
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

  return { receive, redraw, skip: cut };
}
