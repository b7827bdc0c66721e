/**
 * A result is drawn as SVG panels of one width. They carry their own colours and font, because
 * they are also made into a picture, which sees no style sheet.
 */

import { type Attributes, type Content, svg } from "../ui/dom";

export const WIDTH = 400;

/** @param name of one in tokens.css */
export const token = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

export const colourOf = (seat: number) => token(`seat-${seat}`);

export const panel = (kind: string, height: number, label: string, ...parts: Content[]) =>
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

export const box = (x: number, y: number, width: number, height: number, more: Attributes) =>
  svg("rect", { x, y, width, height, ...more });

const ruler = document.createElement("canvas").getContext("2d");

/** One line. If it is wider than `room` it shrinks a little, and then is cut short. */
export function text(
  line: string,
  x: number,
  y: number,
  style: { size?: number; fill?: string; bold?: boolean; anchor?: string; room?: number } = {},
) {
  const { size = 14, fill = token("text"), bold = false, anchor = "start", room = WIDTH } = style;
  const weight = bold ? 700 : 400;
  if (ruler) ruler.font = `${weight} ${size}px ${token("sans")}`;
  const width = (of: string) => ruler?.measureText(of).width ?? 0;
  const scale = Math.max(0.75, Math.min(1, room / width(line)));
  const letters = [...line];
  let shown = line;
  while (width(shown) * scale > room + 1 && letters.pop()) shown = `${letters.join("")}…`;
  const look = { "font-size": size * scale, "font-weight": weight, "text-anchor": anchor, fill };
  return svg("text", { x, y, ...look }, shown);
}
