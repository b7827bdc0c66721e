/** The bankroll round by round, beside where the player's decisions alone would have taken it. */

import { roundRange } from "../../axis.js";
import { h, svg } from "../../dom.js";
import { moment, money } from "../../format.js";
import { words } from "../words.js";

const [WIDTH, HEIGHT] = [100, 100];

/**
 * @param {{net: number, at: number, expected?: number}[]} rounds newest first
 * @param {number} end the level after the newest, so that loading older ones moves none
 */
export function bankrollChart(rounds, end) {
  const say = words.history;
  const played = [...rounds].reverse();
  const start = played.reduce((level, { net }) => level - net, end);
  /** @param {"net" | "expected"} key */
  const running = (key) => {
    const levels = [start];
    for (const round of played) levels.push((levels.at(-1) ?? 0) + (round[key] ?? 0));
    return levels;
  };
  const actual = running("net");
  const expected = rounds.every((round) => "expected" in round) ? running("expected") : [];

  const { low, high } = roundRange([...actual, ...expected]);
  const height = (/** @type {number} */ level) => (HEIGHT * (high - level)) / (high - low);
  /** @type {(kind: string, levels: number[]) => SVGElement} */
  const line = (kind, levels) => {
    const points = levels.map((level, at) => [(WIDTH * at) / (levels.length - 1), height(level)]);
    return svg("polyline", { class: kind, points: points.join(" ") });
  };
  const ticks = [high, (low + high) / 2, low];
  const described = say.chartSays(
    money(start),
    money(actual.at(-1) ?? 0),
    expected.length ? money(expected.at(-1) ?? 0) : "…",
  );

  return h(
    "figure",
    { class: "bankroll" },
    h(
      "figcaption",
      {},
      h("span", {}, say.chart),
      h("span", { class: "actual" }, say.actual),
      h("span", { class: "expected" }, say.expected),
    ),
    h(
      "div",
      { class: "ticks", "aria-hidden": "true" },
      ticks.map((tick) => h("span", {}, money(tick))),
    ),
    svg(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": described,
      },
      ticks.map((tick) => line("grid", [tick, tick])),
      line("expected", expected),
      line("actual", actual),
    ),
    h(
      "div",
      { class: "dates" },
      [played[0], played.at(-1)].map((round) => h("span", {}, round && moment(round.at))),
    ),
  );
}
