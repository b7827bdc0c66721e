/** The budget over a visit: the middle one, and the bands that half and nine in ten stay within. */

import words from "#words/trip";
import { number } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { Visit } from "../../../platform/protocol";
import { roundRange } from "../../../ui/axis";
import { h, svg } from "../../../ui/dom";

export function fanChart({ fan, hands, budget, rules }: Visit) {
  const money = moneyIn(rules.currency);
  const steps = fan as [number, number[]][];
  const { high } = roundRange([0, ...steps.flatMap(([, levels]) => levels)]);
  const y = (level: number) => 100 - (100 * level) / high;
  /** @param which of the five percentiles */
  const trace = (which: number) =>
    steps.map(([hand, levels]) => [(100 * hand) / hands, y(levels[which] ?? 0)]);
  const band = (kind: string, lower: number, upper: number) =>
    svg("polygon", {
      "data-band": kind,
      points: [...trace(lower), ...trace(upper).reverse()].join(" "),
    });
  const rule = (kind: string, level: number) =>
    svg("line", { class: kind, x2: 100, y1: y(level), y2: y(level) });
  const ticks = [high, high / 2, 0];
  const [low, , middle, , top] = (steps.at(-1)?.[1] ?? []).map((level) => money(level));

  return h(
    "figure.fan",
    h(
      "div.ticks",
      { "aria-hidden": "true" },
      ticks.map((tick) => h("span", money(tick))),
    ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      ticks.map((tick) => rule("grid", tick)),
      band("wide", 0, 4),
      band("narrow", 1, 3),
      rule("start", budget),
      svg("polyline", { points: trace(2).join(" ") }),
    ),
    h(
      "div.span",
      { "aria-hidden": "true" },
      h("span", number(0)),
      h("span", words.hands(number(hands))),
    ),
    h(
      "figcaption.stack",
      h(
        "p.legend",
        Object.entries(words.bands).map(([kind, name]) => h("span", { "data-band": kind }, name)),
      ),
      h("p.small", words.chartSays(low, middle, top)),
    ),
  );
}
