/** The amounts that the controls offer. Nobody types money here. */

import { smallestChip } from "../../felt/chip";
import { table } from "./store";

/** In smallest chips. */
const SMALL_CHIPS = [1, 5];
/** These recur at ten times their worth, a hundred times, and so on. */
const LARGE_CHIPS = [10, 25, 50];
const PRESETS = 5;

/**
 * The amounts between two limits, and the limits themselves.
 * @param amounts ascending
 */
export const between = (amounts: number[], least: number, most: number) => [
  ...new Set([least, ...amounts.filter((each) => least < each && each < most), most]),
];

/**
 * The bets that get a chip of their own to tap.
 * @param steps the round amounts that the server takes, to fall back on
 * @param step what each must be a multiple of
 */
export function presets(steps: number[], least: number, most: number, step: number) {
  const faces = [...SMALL_CHIPS];
  for (let scale = 1; scale < most; scale *= 10) {
    faces.push(...LARGE_CHIPS.map((face) => face * scale));
  }
  const chips = faces.map((face) => face * smallestChip(table.money));
  const usable = chips.every((worth) => worth <= least || worth % step === 0);
  return between(usable ? chips : steps, least, most).slice(0, PRESETS);
}
