/** The amounts that the controls offer, in cents. Nobody types money here. */

const SMALL_CHIPS = [100, 500];
/** These recur at ten times their worth, a hundred times, and so on. */
const LARGE_CHIPS = [1000, 2500, 5000];
const PRESETS = 5;

/**
 * The amounts between two limits, and the limits themselves.
 * @param {number[]} amounts ascending
 * @param {number} least
 * @param {number} most
 */
export const between = (amounts, least, most) => [
  ...new Set([least, ...amounts.filter((each) => least < each && each < most), most]),
];

/**
 * The antes that get a chip of their own to tap.
 * @param {number} least
 * @param {number} most
 */
export function presets(least, most) {
  const chips = [...SMALL_CHIPS];
  for (let scale = 1; scale < most; scale *= 10) {
    chips.push(...LARGE_CHIPS.map((chip) => chip * scale));
  }
  return between(chips, least, most).slice(0, PRESETS);
}
