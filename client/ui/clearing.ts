/** Finding room on a full screen for something that floats over it, whatever the layout. */

import { set } from "./dom";

const [MARGIN, STRIDE] = [4, 4];

/**
 * Moves a node to where it hides least: as high as may be, and by choice in the middle. It stays
 * where it is unless that is worse. Its style sheet takes the place from `--x` and `--y`.
 * @param precious what hiding a pixel costs, by selector
 */
export function moveClear(node: HTMLElement, precious: Record<string, number>) {
  const parts = Object.entries(precious).flatMap(([selector, weight]) =>
    [...document.querySelectorAll(selector)]
      .filter((part) => !node.contains(part))
      .map((part) => ({ box: part.getBoundingClientRect(), weight })),
  );
  const { left, top, width, height } = node.getBoundingClientRect();
  const shared = (from: number, length: number, start: number, end: number) =>
    Math.max(0, Math.min(from + length, end) - Math.max(from, start));
  const cost = (x: number, y: number) =>
    parts.reduce(
      (sum, { box, weight }) =>
        sum +
        weight * shared(x, width, box.left, box.right) * shared(y, height, box.top, box.bottom),
      0,
    );

  const [right, bottom] = [innerWidth - width - MARGIN, innerHeight - height - MARGIN];
  const stays = left >= MARGIN && left <= right && top >= MARGIN && top <= bottom;
  let best = { x: MARGIN, y: MARGIN, cost: Infinity };
  if (stays) best = { x: left, y: top, cost: cost(left, top) };
  for (let y = MARGIN; y <= bottom && best.cost > 0; y += STRIDE) {
    for (const x of [(MARGIN + right) / 2, MARGIN, right]) {
      const here = cost(x, y);
      if (here < best.cost) best = { x, y, cost: here };
    }
  }
  set(node, { "--x": `${best.x}px`, "--y": `${best.y}px` });
}
