/** The jackpot's return against the meter, with its break-even and its long-run average. */

import words from "#words/odds";
import { moneyIn } from "../../../platform/money";
import type { JackpotReport, Odds } from "../../../platform/protocol";
import { fill, h, svg } from "../../../ui/dom";
import { amount, compact, roughly, share, short } from "./numbers";

const HEIGHT = 240;
const MARGIN = { top: 12, right: 20, bottom: 26, left: 48 };

const returnAt = (jackpot: JackpotReport, meter: number) =>
  jackpot.fixed_return + jackpot.return_per_cent * meter;

/** Round numbers from 0 to `most` or just beyond, in at most `count` steps. */
function ticks(most: number, count: number) {
  const power = 10 ** Math.floor(Math.log10(most / count));
  const step = power * ([1, 2, 2.5, 5].find((each) => each * power * count >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

export function jackpotChart(odds: Odds) {
  const money = moneyIn(odds.yours.rules.currency);
  const say = words.jackpot;
  const even = odds.yours.jackpot.break_even_meter;
  const average = odds.yours.jackpot.long_run?.average_meter ?? null;
  const plot = svg("svg.plot", {
    height: HEIGHT,
    role: "img",
    "aria-label": even ? `${say.chart} ${say.evenAt(amount(even, money))}` : say.chart,
  });
  const figure = h(
    "figure.jackpot-chart",
    h(
      "figcaption",
      h("span", say.chart),
      h("span.yours", words.yours),
      h("span.usual", words.standard),
      average !== null && h("span.average", say.averageAt(roughly(average, money))),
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

function drawing({ yours, standard }: Odds, width: number) {
  const money = moneyIn(yours.rules.currency);
  const { meter, jackpot } = yours;
  const [even, usualEven] = [jackpot.break_even_meter, standard.jackpot.break_even_meter ?? 0];
  const average = jackpot.long_run?.average_meter ?? null;
  // The standard game's break-even is kept in view unless that would crush the player's.
  const reach = Math.max(
    meter,
    average ?? 0,
    even || usualEven,
    Math.min(usualEven, 4 * (even ?? 0)),
  );
  const meters = ticks(reach * 1.1, width < 420 ? 4 : 6);
  const far = meters.at(-1) ?? 1;
  const returns = ticks(Math.max(1.2, returnAt(jackpot, far)), 5);
  const high = returns.at(-1) ?? 1;

  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (units: number) => left + ((right - left) * units) / far;
  const y = (ratio: number) => bottom - ((bottom - MARGIN.top) * ratio) / high;

  const line = (name: string, x1: number, y1: number, x2: number, y2: number) =>
    svg("line", { class: name, x1, y1, x2, y2 });
  const label = (name: string, text: string, x: number, y: number, anchor: string) =>
    svg("text", { class: name, x, y, "text-anchor": anchor }, text);

  function trace(name: string, of: JackpotReport) {
    const leaves = Math.min(far, (high - of.fixed_return) / of.return_per_cent);
    return line(name, left, y(of.fixed_return), x(leaves), y(returnAt(of, leaves)));
  }

  /**
   * A dot on the line, named on whichever side has more room.
   * @param level where the name goes, clear of the rising line
   */
  function point(name: string, units: number, text: string, level: (before: boolean) => number) {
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

  /** Named in the caption, since it can lie close to either dot. */
  const ring = (units: number) =>
    svg("circle.average", { cx: x(units), cy: y(returnAt(jackpot, units)), r: 7 });

  const say = words.jackpot;
  const besideFair = (before = false) => y(1) + (before || y(1) > bottom - 44 ? -9 : 19);
  return [
    svg("rect.ahead", { x: left, y: y(high), width: right - left, height: y(1) - y(high) }),
    ...returns.flatMap((ratio) => [
      line("grid", left, y(ratio), right, y(ratio)),
      label("", `${compact(ratio * 100)}%`, left - 8, y(ratio) + 4, "end"),
    ]),
    ...meters.map((units) => label("", short(units, money), x(units), HEIGHT - 6, "middle")),
    line("fair", left, y(1), right, y(1)),
    trace("usual", standard.jackpot),
    trace("yours", jackpot),
    average === null ? null : ring(average),
    point("now", meter, say.now(share(jackpot.expected_return, 1)), () => bottom - 7),
    even ? point("even", even, say.evenAt(amount(even, money)), besideFair) : null,
  ];
}
