/** Round amounts below and above all the levels. */
export function roundRange(levels: number[]) {
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const step = 10 ** Math.floor(Math.log10(Math.max((most - least) / 2, 1000)));
  const low = Math.floor(least / step) * step;
  // An even number of steps, so that the middle is round too.
  return { low, high: low + 2 * step * Math.max(1, Math.ceil((most - low) / step / 2)) };
}
