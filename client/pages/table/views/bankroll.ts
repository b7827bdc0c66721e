/** The bankroll round by round, beside where the player's decisions alone would have taken it. */

import words from "#words/table";
import { format, moment, SHORT } from "../../../platform/format";
import { roundRange } from "../../../ui/axis";
import { h, svg } from "../../../ui/dom";
import { table } from "../store";

const [WIDTH, HEIGHT] = [100, 100];
const LONGEST_LABEL = 11;

/**
 * @param rounds newest first
 * @param end the level after the newest, so that loading older ones moves none
 */
export function bankrollChart(
  rounds: { net: number; at: number; expected?: number }[],
  end: number,
) {
  const say = words.history;
  const played = [...rounds].reverse();
  const start = played.reduce((level, { net }) => level - net, end);
  const running = (key: "net" | "expected") => {
    const levels = [start];
    for (const round of played) levels.push((levels.at(-1) ?? 0) + (round[key] ?? 0));
    return levels;
  };
  const actual = running("net");
  const expected = rounds.every((round) => "expected" in round) ? running("expected") : [];

  const { low, high } = roundRange([...actual, ...expected]);
  const height = (level: number) => (HEIGHT * (high - level)) / (high - low);
  const line = (kind: string, levels: number[]) => {
    const points = levels.map((level, at) => [(WIDTH * at) / (levels.length - 1), height(level)]);
    return svg("polyline", { class: kind, points: points.join(" ") });
  };
  const ticks = [high, (low + high) / 2, low];
  // Long amounts would leave the chart no room.
  const label = (level: number) =>
    table.money(level).length > LONGEST_LABEL
      ? table.money.sign +
        format(level / table.money.unit, { ...SHORT, maximumSignificantDigits: 5 })
      : table.money(level);
  const described = say.chartSays(
    table.money(start),
    table.money(actual.at(-1) ?? 0),
    expected.length ? table.money(expected.at(-1) ?? 0) : "…",
  );

  return h(
    "figure.bankroll",
    h(
      "figcaption",
      h("span", say.chart),
      h("span.actual", say.actual),
      h("span.expected", say.expected),
    ),
    h(
      "div.ticks",
      { "aria-hidden": "true" },
      ticks.map((tick) => h("span", label(tick))),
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
      "div.dates",
      [played[0], played.at(-1)].map((round) => h("span", round && moment(round.at))),
    ),
  );
}
