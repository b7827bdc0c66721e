/** The deck's pictures are lists of layers, painted in order. */

import { svg } from "../ui/dom";

/** Each is a CSS variable. */
type Ink = "paper" | "ink" | "ink-red" | "gilt" | "steel" | "leaf" | "skin" | "blush" | SuitInk;
type SuitInk = "robe" | "trim" | "hair";

/** With no width it is an outlined shape, with one a line, and with a gap too a string of beads. */
export type Layer = [ink: Ink, path: string, width?: number, gap?: number];

const paint = ([ink, d, width, gap]: Layer) =>
  svg(
    "path",
    width
      ? { d, stroke: `var(--${ink})`, "stroke-width": width, "stroke-dasharray": gap && `0 ${gap}` }
      : { d, fill: `var(--${ink})` },
  );

export const engrave = (layers: Layer[]) =>
  svg("g", { fill: "none", stroke: "var(--ink)", "stroke-width": 1.1 }, layers.map(paint));
