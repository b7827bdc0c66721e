/** The jackpot's return against the meter, with the meter at which it breaks even. */

import { fill, h, svg } from "../../dom.js";
import { amount, compact, share, short } from "./numbers.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").Odds} Odds */
/** @typedef {import("../../protocol.js").JackpotReport} Jackpot */

const HEIGHT = 240;
const MARGIN = { top: 12, right: 20, bottom: 26, left: 48 };

/** @type {(jackpot: Jackpot, meter: number) => number} */
const returnAt = (jackpot, meter) => jackpot.fixed_return + jackpot.return_per_cent * meter;

/**
 * Round numbers from 0 to `most` or just beyond, in at most `count` steps.
 * @param {number} most
 * @param {number} count
 */
function ticks(most, count) {
  const power = 10 ** Math.floor(Math.log10(most / count));
  const step = power * ([1, 2, 2.5, 5].find((each) => each * power * count >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/** @param {Odds} odds */
export function jackpotChart(odds) {
  const say = words.jackpot;
  const even = odds.yours.jackpot.break_even_meter;
  const plot = svg("svg", {
    class: "plot",
    height: HEIGHT,
    role: "img",
    "aria-label": even ? `${say.chart} ${say.evenAt(amount(even))}` : say.chart,
  });
  const figure = h(
    "figure",
    { class: "jackpot-chart" },
    h(
      "figcaption",
      {},
      h("span", {}, say.chart),
      h("span", { class: "yours" }, words.yours),
      h("span", { class: "usual" }, words.standard),
    ),
    plot,
  );
  // Drawn at its real width, so that its text is the same size on a phone.
  const sizes = new ResizeObserver(() => {
    if (figure.isConnected) fill(plot, drawing(odds, Math.max(figure.clientWidth, 200)));
    else sizes.disconnect();
  });
  sizes.observe(figure);
  return figure;
}

/**
 * @param {Odds} odds
 * @param {number} width
 */
function drawing({ yours, standard }, width) {
  const { meter, jackpot } = yours;
  const [even, usualEven] = [jackpot.break_even_meter, standard.jackpot.break_even_meter ?? 0];
  // The standard game's break-even is kept in view unless that would crush the player's.
  const reach = Math.max(meter, even || usualEven, Math.min(usualEven, 4 * (even ?? 0)));
  const meters = ticks(reach * 1.1, width < 420 ? 4 : 6);
  const far = meters.at(-1) ?? 1;
  const returns = ticks(Math.max(1.2, returnAt(jackpot, far)), 5);
  const high = returns.at(-1) ?? 1;

  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
  /** @param {number} units */
  const x = (units) => left + ((right - left) * units) / far;
  /** @param {number} ratio */
  const y = (ratio) => bottom - ((bottom - MARGIN.top) * ratio) / high;

  /** @type {(name: string, x1: number, y1: number, x2: number, y2: number) => SVGElement} */
  const line = (name, x1, y1, x2, y2) => svg("line", { class: name, x1, y1, x2, y2 });
  /** @type {(name: string, text: string, x: number, y: number, anchor: string) => SVGElement} */
  const label = (name, text, x, y, anchor) =>
    svg("text", { class: name, x, y, "text-anchor": anchor }, text);

  /** @type {(name: string, of: Jackpot) => SVGElement} */
  function trace(name, of) {
    const leaves = Math.min(far, (high - of.fixed_return) / of.return_per_cent);
    return line(name, left, y(of.fixed_return), x(leaves), y(returnAt(of, leaves)));
  }

  /**
   * A dot on the line, named on whichever side has more room.
   * @param {string} name
   * @param {number} units
   * @param {string} text
   * @param {(before: boolean) => number} level where the name goes, clear of the rising line
   */
  function point(name, units, text, level) {
    const [cx, cy] = [x(units), y(returnAt(jackpot, units))];
    const before = cx > (left + right) / 2;
    return svg(
      "g",
      { class: name },
      line("drop", cx, cy, cx, bottom),
      svg("circle", { cx, cy, r: 5 }),
      label("", text, before ? cx - 8 : cx + 8, level(before), before ? "end" : "start"),
    );
  }

  const say = words.jackpot;
  const besideFair = (before = false) => y(1) + (before || y(1) > bottom - 44 ? -9 : 19);
  return [
    svg("rect", {
      class: "ahead",
      x: left,
      y: y(high),
      width: right - left,
      height: y(1) - y(high),
    }),
    ...returns.flatMap((ratio) => [
      line("grid", left, y(ratio), right, y(ratio)),
      label("", `${compact(ratio * 100)}%`, left - 8, y(ratio) + 4, "end"),
    ]),
    ...meters.map((units) => label("", short(units), x(units), HEIGHT - 6, "middle")),
    line("fair", left, y(1), right, y(1)),
    trace("usual", standard.jackpot),
    trace("yours", jackpot),
    point("now", meter, say.now(share(jackpot.expected_return, 1)), () => bottom - 7),
    even ? point("even", even, say.evenAt(amount(even)), besideFair) : null,
  ];
}
