/** Everyone placed first, second or third on a step of that height, and the others below. */

import t from "#words/common";
import resultWords from "#words/result";
import words from "#words/tournament";
import { nameOf } from "../felt/scene";
import { day, number } from "../platform/format";
import { type Money, moneyIn } from "../platform/money";
import type { Finisher, SharedResult } from "../platform/protocol";
import { svg } from "../ui/dom";
import {
  box,
  disc,
  fitting,
  inkOf,
  named,
  panel,
  text,
  token,
  WIDTH,
  widthOf,
  windowed,
} from "./drawing";
import { fate } from "./ladder";

const [FLOOR, EDGE, ROW] = [286, 14, 30];
/** So many have a step or a row. A larger room's are in its full list. */
export const MOST_SHOWN = 7;
const [TITLE, FOOTNOTE] = [24, 20];
const MIDDLE = WIDTH / 2;
const METALS = ["gold", "silver", "bronze"];
const WIDEST_STEP = (WIDTH - 2 * EDGE) / METALS.length;
const CUP =
  "M-15-44h30v14a15 15 0 0 1-11 14.500V-7h8v7h-24v-7h8v-8.500A15 15 0 0 1-15-30zM-15-40h-9c0 11 3 16 11 17l-1-3c-4-1-6-5-6.500-11H-15zM15-40h9c0 11-3 16-11 17l1-3c4-1 6-5 6.500-11H15z";

const metalOf = ({ place }: Finisher) => token(METALS[place - 1] ?? "felt-muted");
const soleWinner = ({ standings: [first, second] }: SharedResult) =>
  second && second.place > 1 ? first : undefined;

export function headline(result: SharedResult) {
  const winner = soleWinner(result);
  if (winner) return resultWords.end.wins(nameOf(winner));
  return result.standings.length > 1 ? resultWords.end.shared : resultWords.end.over;
}

/** @param own the viewer's number, who has a row wherever they came */
export function podium(result: SharedResult, own?: number) {
  const money = moneyIn(result.currency);
  const { standings, played, at, name } = result;
  const placed = standings.filter(({ place }) => place <= METALS.length);
  const equalsOf = ({ place }: Finisher) => placed.filter((each) => each.place === place);
  // When there are too many for a step each, equals share one.
  const shared = placed.length > MOST_SHOWN;
  const top = leftToRight(placed.filter((each) => !shared || equalsOf(each)[0] === each));
  const width = Math.min(WIDEST_STEP, (WIDTH - 2 * EDGE) / top.length);
  // Narrow or shared steps have no room for names, so then those on them are listed too.
  const roomy = top.length <= METALS.length;
  const shown = standings.filter(({ number }, n) => n < MOST_SHOWN || number === own);
  const inscribed = top.filter((each) => roomy && (!shared || equalsOf(each).length === 1));
  const listed = shown.filter((each) => !inscribed.includes(each));
  const others = standings.length - shown.length;
  const [drop, foot] = [name ? TITLE : 0, FLOOR + 20 + listed.length * ROW];
  const height = drop + foot + (listed.length ? 6 : 0) + (others ? FOOTNOTE : 0);
  const about = [t.game, words.hands(played), day(at)].join(" · ");
  const said = shown.map((each) =>
    [words.place(each.place), nameOf(each), money(each.chips), fate(each)].join(" ").trim(),
  );
  const winner = soleWinner(result);
  const centred = { anchor: "middle", room: WIDTH - 2 * EDGE };
  const quiet = { ...centred, fill: token("felt-muted") };
  const grand = { ...centred, size: 27, bold: true, font: "display", fill: token("gold-lit") };
  return panel(
    "podium",
    height,
    (name ? [name, ...said] : said).join(", "),
    felt(height),
    name && windowed(name, MIDDLE, 35, { ...grand, size: 18, fill: token("text") }),
    svg(
      "g",
      { transform: `translate(0 ${drop})` },
      confetti(),
      text(about, MIDDLE, 31, quiet),
      winner
        ? named(winner, MIDDLE, 63, { ...grand, within: resultWords.end.wins })
        : text(headline(result), MIDDLE, 63, grand),
      top.map((each, n) => {
        const x = MIDDLE + width * (n - (top.length - 1) / 2);
        const people = shared ? equalsOf(each) : [each];
        return svg(
          "g.step",
          step(each, people, x, width, roomy),
          roomy && inscription(each, people.length, x, money),
        );
      }),
      box(EDGE - 2, FLOOR, WIDTH - 2 * EDGE + 4, 4, { rx: 2, fill: token("gold-deep") }),
      listed.flatMap((each, n) => row(each, FLOOR + 13 + n * ROW, money, each.number === own)),
      others > 0 && text(resultWords.end.more(others), MIDDLE, foot + 8, quiet),
    ),
  );
}

/** The winners in the middle, seconds to their left and thirds to their right. */
function leftToRight(standings: Finisher[]) {
  const [firsts = [], seconds = [], thirds = []] = METALS.map((_, n) =>
    standings.filter(({ place }) => place === n + 1),
  );
  const rest = [...seconds, ...thirds];
  const left = seconds.length && thirds.length ? seconds.length : Math.ceil(rest.length / 2);
  return [...rest.slice(0, left), ...firsts, ...rest.slice(left)];
}

const topOf = ({ place }: Finisher) => FLOOR - 120 + 16 * place;

function step(finisher: Finisher, people: Finisher[], x: number, width: number, roomy: boolean) {
  const [top, metal, left] = [topOf(finisher), metalOf(finisher), x - width / 2 + 1.5];
  const chip = top - (roomy ? 46 : 24);
  const cup = { d: CUP, fill: metal, transform: `translate(${x} ${chip - 24}) scale(0.75)` };
  const numeral = { anchor: "middle", bold: true, size: 25, font: "display", fill: metal };
  return [
    finisher.place === 1 && svg("path", cup),
    ...people
      .slice(0, 5)
      .map((each, n, few) => disc(each, x + 14 * (n - (few.length - 1) / 2), chip, 20)),
    box(left, top, width - 3, FLOOR - top, { fill: "url(#lacquer)" }),
    box(left, top, width - 3, 5, { rx: 1.5, fill: metal }),
    text(number(finisher.place), x, top + 31, numeral),
  ];
}

function inscription(finisher: Finisher, count: number, x: number, money: Money) {
  const [top, room] = [topOf(finisher), WIDEST_STEP - 10];
  const centred = { anchor: "middle", room };
  const chips = fitting(finisher.chips, money, room);
  return [
    count > 1
      ? text(resultWords.end.tied(count), x, top - 8, { ...centred, size: 15, bold: true })
      : named(finisher, x, top - 8, { ...centred, size: 15 }),
    text(chips, x, top + 50, { ...centred, size: 16, bold: true }),
    finisher.out && text(fate(finisher), x, top + 66, { ...centred, fill: token("lose") }),
  ];
}

function row(finisher: Finisher, y: number, money: Money, own: boolean) {
  const [chips, note] = [fitting(finisher.chips, money, 125), fate(finisher)];
  const [start, end, line] = [74, WIDTH - EDGE - 8, y + 18.5];
  const noteEnd = end - widthOf(chips, { size: 14, bold: true }) - 8;
  const room = noteEnd - (note ? widthOf(note) + 6 : 0) - start;
  const place = { size: 15, bold: true, anchor: "middle", fill: metalOf(finisher) };
  return [
    box(EDGE, y, WIDTH - 2 * EDGE, ROW - 3, {
      rx: 6,
      fill: token("shade"),
      stroke: own && token("gold"),
    }),
    text(number(finisher.place), EDGE + 17, line, place),
    disc(finisher, 59, y + 13.5, 10),
    named(finisher, start, line, { size: 15, room }),
    finisher.out && text(note, noteEnd, line, { anchor: "end", fill: token("lose") }),
    text(chips, end, line, { size: 14, bold: true, anchor: "end" }),
  ];
}

/** Lit from above, inside a rail. */
function felt(height: number) {
  const stops = (...names: string[]) =>
    names.map((name, n) =>
      svg("stop", { offset: n / (names.length - 1), "stop-color": token(name) }),
    );
  const rail = { rx: 16, fill: "url(#spotlight)", stroke: token("rail-lit"), "stroke-width": 6 };
  return [
    svg(
      "radialGradient",
      { id: "spotlight", cy: 0.35, r: 0.75 },
      stops("felt-lit", "felt", "felt-deep"),
    ),
    svg("linearGradient", { id: "lacquer", x2: 0, y2: 1 }, stops("rail", "rail-deep")),
    box(3, 3, WIDTH - 6, height - 6, rail),
    box(6.5, 6.5, WIDTH - 13, height - 13, { rx: 13, fill: "none", stroke: token("gold-deep") }),
  ];
}

/** Scattered by a formula, so that everyone's picture is the same. It keeps clear of the names. */
const confetti = () =>
  Array.from({ length: 30 }, (_, n) => {
    const [x, y] = [16 + ((n * 131) % (WIDTH - 36)), 78 + ((n * 37) % 48)];
    const turned = `rotate(${n * 53} ${x} ${y})`;
    return box(x, y, 6, 2.5, { fill: inkOf(1 + (n % 7)), opacity: 0.55, transform: turned });
  });
