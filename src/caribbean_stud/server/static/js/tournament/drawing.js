/**
 * A result is drawn as SVG panels of one width. They carry their own colours and font, because
 * they are also made into a picture, which sees no style sheet.
 */

import { svg } from "../dom.js";

/** @import { Attributes, Child } from "../dom.js" */

export const WIDTH = 400;

/** @param {string} name of one in tokens.css */
export const token = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @param {number} seat */
export const colourOf = (seat) => token(`seat-${seat}`);

/** @type {(kind: string, height: number, label: string, ...parts: (Child | Child[])[]) => SVGSVGElement} */
export const panel = (kind, height, label, ...parts) =>
  svg(
    "svg",
    {
      class: kind,
      viewBox: `0 0 ${WIDTH} ${height}`,
      role: "img",
      "aria-label": label,
      "font-family": token("sans"),
    },
    ...parts,
  );

/** @type {(x: number, y: number, width: number, height: number, more: Attributes) => SVGElement} */
export const box = (x, y, width, height, more) => svg("rect", { x, y, width, height, ...more });

const ruler = document.createElement("canvas").getContext("2d");

/**
 * One line. If it is wider than `room` it shrinks a little, and then is cut short.
 * @param {string} line
 * @param {number} x
 * @param {number} y
 * @param {{size?: number, fill?: string, bold?: boolean, anchor?: string, room?: number}} style
 */
export function text(line, x, y, style = {}) {
  const { size = 14, fill = token("text"), bold = false, anchor = "start", room = WIDTH } = style;
  const weight = bold ? 700 : 400;
  if (ruler) ruler.font = `${weight} ${size}px ${token("sans")}`;
  const width = (/** @type {string} */ of) => ruler?.measureText(of).width ?? 0;
  const scale = Math.max(0.75, Math.min(1, room / width(line)));
  const letters = [...line];
  let shown = line;
  while (width(shown) * scale > room + 1 && letters.pop()) shown = `${letters.join("")}…`;
  const look = { "font-size": size * scale, "font-weight": weight, "text-anchor": anchor, fill };
  return svg("text", { x, y, ...look }, shown);
}
