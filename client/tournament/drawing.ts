/**
 * A result is drawn as SVG panels of one width. They carry their own colours and font, because
 * they are also made into a picture, which sees no style sheet.
 */

import { markOf } from "../felt/badge";
import { nameOf } from "../felt/scene";
import { format, SHORT } from "../platform/format";
import type { Money } from "../platform/money";
import type { Person, SharedResult } from "../platform/protocol";
import { type Attributes, type Content, svg } from "../ui/dom";

export const WIDTH = 340;
/** This is 11 px on the narrowest phone. */
export const SMALLEST = 13;

type Style = {
  size?: number;
  fill?: string;
  bold?: boolean;
  anchor?: string;
  font?: string;
  room?: number;
  /** Adds the words that are never cut. */
  within?: (line: string) => string;
};

/** @param name of one in tokens.css */
export const token = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

export const inkOf = (seat: number) => token(`seat-${seat}`);

export const panel = (kind: string, height: number, label: string, ...parts: Content[]) =>
  svg(
    "svg",
    { class: kind, viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label },
    ...parts,
  );

export const box = (x: number, y: number, width: number, height: number, more: Attributes) =>
  svg("rect", { x, y, width, height, ...more });

/** The ground of the chart and of the honours. */
export const plaque = (height: number) =>
  box(1, 1, WIDTH - 2, height - 2, { rx: 14, fill: token("panel"), stroke: token("gold-line") });

/** A person's badge. A large one has the edge of a casino's chip. */
export function disc({ seat, bot }: Person, x: number, y: number, radius: number) {
  const [large, dark] = [radius > 14, token("night-green")];
  const edge = { fill: "none", stroke: dark, "stroke-width": 3.5, "stroke-dasharray": "4.2 7.775" };
  const mark = `scale(${large ? 0.85 : 1}) translate(-12 -12)`;
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${radius / 17})` },
    svg("circle", { r: 17, fill: inkOf(seat) }),
    large && svg("circle", { r: 15.25, ...edge, opacity: 0.55 }),
    svg("path", { d: markOf(seat, bot), fill: dark, transform: mark }),
  );
}

const ruler = document.createElement("canvas").getContext("2d");

export function widthOf(line: string, { size = SMALLEST, bold, font = "sans" }: Style = {}) {
  if (ruler) ruler.font = `${bold ? 700 : 400} ${size}px ${token(font)}`;
  return ruler?.measureText(line).width ?? 0;
}

/** One line. If it is wider than `room` it shrinks a little, and then is cut short. */
export function text(line: string, x: number, y: number, style: Style = {}) {
  const { size: full = SMALLEST, room = WIDTH, within = String, font = "sans" } = style;
  let shown = within(line);
  const size = Math.max(SMALLEST, full * Math.max(0.7, Math.min(1, room / widthOf(shown, style))));
  const letters = [...line];
  while (widthOf(shown, { ...style, size }) > room + 1 && letters.pop())
    shown = within(`${letters.join("")}…`);
  const look = {
    "font-family": token(font),
    "font-size": size,
    "font-weight": style.bold ? 700 : 400,
    "text-anchor": style.anchor,
    fill: style.fill ?? token("text"),
  };
  return svg("text", { x, y, ...look }, shown);
}

/** Somebody's words, in a window of one line's height, so that no marks piled on them get out. */
export function windowed(line: string, x: number, y: number, style: Style) {
  const { size = SMALLEST } = style;
  const [top, height] = [y - 1.15 * size, 1.55 * size];
  return svg(
    "svg",
    { y: top, width: WIDTH, height, viewBox: `0 ${top} ${WIDTH} ${height}` },
    text(line, x, y, style),
  );
}

export function named(person: Person, x: number, y: number, style: Style) {
  const { within = String } = style;
  const marked = (name: string) => within(person.bot ? name : nameOf({ ...person, name }));
  const look = { bold: true, fill: inkOf(person.seat), ...style, within: marked };
  return windowed(person.bot ? nameOf(person) : person.name, x, y, look);
}

/** At one table a badge tells who someone is. Over several, only a name does. */
export const atOneTable = ({ standings }: SharedResult) =>
  standings.every(({ table }) => table === 1);

/** An amount is never cut: one too long for its room is rounded, like "₩1.25B". */
export const fitting = (chips: number, money: Money, room: number) =>
  widthOf(money(chips), { bold: true }) <= room
    ? money(chips)
    : money.sign + format(chips / money.unit, SHORT);
