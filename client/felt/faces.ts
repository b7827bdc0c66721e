/**
 * The faces of the cards, on a 100 × 140 grid. The index has the left 38 units to itself, so it
 * reads when cards overlap, and the pips or the court figure stand in a panel beside it.
 */

import { type Content, h, svg } from "../ui/dom";
import { markOf } from "./badge";
import { courtOf, SASH } from "./courts";
import { engrave, type Layer } from "./engraving";

/** Each fills a 100 × 100 box. */
const SUITS = {
  s: "M50 2C38 22 6 38 6 61c0 21 27 27 40 9-1 13-5 21-13 28h34c-8-7-12-15-13-28 13 18 40 12 40-9C94 38 62 22 50 2z",
  h: "M50 96C38 74 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-34 44-46 66z",
  d: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  c: "M37 42a22 22 0 1 1 26 0 22 22 0 1 1-9 28c1 13 5 21 13 28H33c8-7 12-15 13-28a22 22 0 1 1-9-28z",
};

/** Pen strokes in a 22 × 30 box, so that an index looks the same whatever fonts a phone has. */
const RANKS: Record<string, string> = {
  2: "M2 7C3-2 20-2 20 8c0 8-14 12-18 22h19",
  3: "M3 0h16L9 12c16-1 15 18 2 18-5 0-8-2-9-5",
  4: "M17 30V0L0 21h23",
  5: "M19 0H5L3 13c8-4 18-1 18 8 0 10-15 12-19 4",
  6: "M17 0C7 1 2 9 2 20a9.5 10 0 0 0 19 0 9.5 9 0 0 0-19 0",
  7: "M1 0h20C14 9 10 19 9 30",
  8: "M11 14a8 7 0 0 1 0-14 8 7 0 0 1 0 14 9.5 8 0 0 0 0 16 9.5 8 0 0 0 0-16",
  9: "M5 30c10-1 15-9 15-20a9.5 10 0 0 0-19 0 9.5 9 0 0 0 19 0",
  T: "M-2 3l3-3v30M10 7a6.5 7 0 0 1 13 0v16a6.5 7 0 0 1-13 0z",
  J: "M10 0h8v21c0 12-16 12-16 1",
  Q: "M0 12a11 12 0 0 1 22 0v6a11 12 0 0 1-22 0zM13 22l9 10",
  K: "M2 0v30M20 0L2 19M9 12l12 18",
  A: "M0 30L11 0l11 30M4 21h14",
};

export type Suit = keyof typeof SUITS;

/** How far from the panel's middle each rank has a pip: in both outer columns, and between them. */
const PIPS: Record<string, [outer: number[], inner: number[]]> = {
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-44, 44], []],
  5: [[-44, 44], [0]],
  6: [[-44, 0, 44], []],
  7: [[-44, 0, 44], [-22]],
  8: [
    [-44, 0, 44],
    [-22, 22],
  ],
  9: [[-49, -17, 17, 49], [0]],
  T: [
    [-49, -17, 17, 49],
    [-33, 33],
  ],
};

/** Above an ace's pip, and upside down below it. */
const FLOURISH: Layer[] = [
  [
    "gilt",
    "M0-57q5 7 0 16-5-9 0-16M0-38c3-12 17-13 17-5 0 5-8 5-7 0M0-38c-3-12-17-13-17-5 0 5 8 5 7 0",
    1.2,
  ],
  ["gilt", "M0-34h.1M-21-40h.1M21-40h.1", 2.6],
];

const pip = (suit: Suit, x: number, y: number, size: number, turn = 0) =>
  svg("path", {
    d: SUITS[suit],
    transform: `translate(${x} ${y}) rotate(${turn}) scale(${size / 100}) translate(-50 -50)`,
  });

const placed = (transform: string, ...parts: Content[]) => svg("g", { transform }, ...parts);
const twoWays = (draw: () => Content) => [0, 180].map((turn) => placed(`rotate(${turn})`, draw()));

function pips(rank: string, suit: Suit) {
  const [outer = [], inner = []] = PIPS[rank] ?? [];
  const size = outer.length ? 27 - 2 * outer.length : 30;
  const column = (x: number, rows: number[]) =>
    rows.map((y) => pip(suit, x, y, size, y > 0 ? 180 : 0));
  return [...column(-14.5, outer), ...column(0, inner), ...column(14.5, outer)];
}

/** The ace of spades bears the maker's mark, as it does in any deck. */
const makersMark = () => [
  engrave([
    [
      "gilt",
      "M0-22C-7-12-22-4-22 6.5-22 15-8 18 0 9c8 9 22 6 22-2.5C22-4 7-12 0-22zM0 13v12m-4 0h8",
      0.8,
    ],
  ]),
  placed("translate(-9.6 -12.5) scale(.8)", svg("path", { d: markOf(1), fill: "var(--gilt)" })),
];

const ace = (suit: Suit) => [
  ...twoWays(() => engrave(FLOURISH)),
  ...(suit === "s" ? [pip(suit, 0, 0, 58), ...makersMark()] : [pip(suit, 0, 0, 48)]),
];

function court(figure: Layer[], suit: Suit) {
  const facing = "hc".includes(suit) ? -1 : 1;
  const half = (...parts: Content[]) => placed("translate(0 -128)", ...parts);
  return placed(
    `scale(${facing / 2} .5)`,
    twoWays(() => half(engrave(figure), pip(suit, 44, 36, 17), pip(suit, 1, 108.5, 10))),
    half(engrave(SASH)),
  );
}

function panel(rank: string, suit: Suit) {
  const figure = courtOf(rank, suit);
  const frame = { x: -28, y: -64, width: 56, height: 128, rx: 3 };
  return placed(
    "translate(66.5 70)",
    svg("rect", { ...frame, fill: "var(--panel-tint)" }),
    figure ? court(figure, suit) : rank === "A" ? ace(suit) : pips(rank, suit),
    svg("rect", { ...frame, fill: "none", stroke: "var(--gilt)", "stroke-width": 0.8 }),
  );
}

/** Kept where no page's redrawing reaches them. */
const panels = svg("defs");

/** Each panel is drawn once, when it is first wanted. */
function usePanel(rank: string, suit: Suit) {
  const id = `panel-${rank}${suit}`;
  if (!panels.isConnected) document.head.append(svg("svg", panels));
  if (!document.getElementById(id)) panels.append(svg("g", { id }, panel(rank, suit)));
  return svg("use", { href: `#${id}` });
}

/** Under this width in pixels a panel would be a blur, so a card has one large pip instead. */
const ROOM_FOR_PANEL = 44;

const fitters = new WeakMap<Element, (width: number) => void>();

// A container query could only hide a panel once built, and most cards at a showdown are small.
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) fitters.get(target)?.(contentRect.width);
});

export function face(rank: string, suit: Suit, covered = false) {
  const plain = pip(suit, 66, 104, 54);
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true", "data-suit": suit },
    svg("path.stroke", { d: RANKS[rank], transform: "translate(8 10.5) scale(1.05 1.12)" }),
    pip(suit, 19.5, 66, 29),
    plain,
  );
  const node = h("span.card-face", drawing);
  if (covered) return node;
  fitters.set(node, (width) => {
    if (width < ROOM_FOR_PANEL) drawing.lastChild?.replaceWith(plain);
    else if (plain.parentNode) plain.replaceWith(usePanel(rank, suit));
  });
  sizes.observe(node);
  return node;
}
