/** The amounts that the controls offer. Nobody types money here. */

const ROUND_DOLLARS = [1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 75];
const CHIP_DOLLARS = [1, 5, 10, 25, 50];
const PRESETS = 5;

/**
 * Round amounts between two limits, with the limits themselves, in cents.
 * @param {number[]} dollars those below $100; larger ones repeat the pattern from $10
 * @param {number} least
 * @param {number} most
 */
function between(dollars, least, most) {
  const amounts = dollars.map((each) => each * 100);
  for (let scale = 1000; scale * 10 < most; scale *= 10) {
    amounts.push(...dollars.filter((each) => each >= 10).map((each) => each * scale));
  }
  return [...new Set([least, ...amounts.filter((each) => least < each && each < most), most])];
}

/** @type {(least: number, most: number) => number[]} */
export const steps = (least, most) => between(ROUND_DOLLARS, least, most);

/** @type {(least: number, most: number) => number[]} */
export const presets = (least, most) => between(CHIP_DOLLARS, least, most).slice(0, PRESETS);
