/** Quiet table sounds, synthesised so that there is nothing to download. */

import { signal } from "@preact/signals-core";
import { recall, remember } from "../platform/storage";

type Note = [hertz: number, start: number, seconds: number];

const run = (step: number, seconds: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => [hertz, index * step, seconds]);

const SOUNDS = {
  chip: run(0.045, 0.04, 2300, 2900),
  coin: run(0.07, 0.3, 1976, 2637),
  card: run(0, 0.05, 210),
  deal: run(0.09, 0.04, 230, 210, 240, 200, 220),
  win: run(0.09, 0.35, 523, 659, 784),
  lose: run(0.14, 0.25, 247, 196),
  hurry: run(0.2, 0.1, 880, 880),
  jackpot: run(0.12, 0.6, 523, 659, 784, 1047, 784, 1047, 1319, 1568),
};
const VOLUME = 0.07;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;
export const muted = signal(recall("muted", false));

export function toggleSound() {
  muted.value = !muted.value;
  remember("muted", muted.value);
  wake();
}

/** Browsers allow sound only once the player has touched the page. */
function wake() {
  if (muted.peek()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", wake);
addEventListener("keyup", wake);

export function play(sound: Sound) {
  if (muted.peek() || audio?.state !== "running" || document.hidden) return;
  for (const [frequency, delay, seconds] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}
