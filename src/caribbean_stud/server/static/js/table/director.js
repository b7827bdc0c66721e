/**
 * Turns the server's views into scenes, acting out each deal and showdown once.
 * Beside a shared screen every page keeps the same time, so that none spoils a showdown.
 */

import { stillness } from "../dom.js";
import { deal, showdown } from "./acts.js";
import { isAwaited, resting, wentBack } from "./scene.js";
import { play } from "./sound.js";

/** @import { View } from "../protocol.js" */

const HURRY_SECONDS = 15;

/**
 * @param {(scene: import("./scene.js").Scene) => void} draw
 * @param {(view: View) => void} onResult when a showdown is over, however it ended
 */
export function createDirector(draw, onResult) {
  /** @type {View | undefined} */
  let latest;
  /** @type {View | undefined} */
  let untold;
  /** @type {import("./acts.js").Beat[]} */
  let beats = [];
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

  /** @param {import("./acts.js").Beat[]} act */
  function perform(act) {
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

  /** @param {View} view */
  function receive(view) {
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
