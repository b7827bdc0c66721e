/** The coach: advice before a decision, a verdict after it, and the worth of the coin. */

import t from "#words/common";
import words from "#words/table";
import { shortName } from "../../../felt/card";
import { why } from "../../../felt/reasons";
import { lastResult, type Scene } from "../../../felt/scene";
import { likelihood } from "../../../platform/format";
import type {
  CoinWorth,
  Review,
  ReviewedRound,
  TableAdvice,
  View,
} from "../../../platform/protocol";
import { recall, remember } from "../../../platform/storage";
import { ANALYST_MS, counted, explain, persist, request } from "../../../platform/transport";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { table } from "../store";

const ask = <T>(path: string) => request<T>(path, { patience: ANALYST_MS });
const say = words.coach;

export function coachView() {
  let wanted = recall("coach", false);
  const isOn = () => wanted && table.view.settings.coach;

  /** What the coach is talking about, so that each question is asked once. */
  let topic = "";
  let coin: Promise<CoinWorth | null> | null = null;
  let coinRules = "";

  const node = h("div.coach", { "aria-live": "polite" });
  const coinWorth = h("small.worth");
  const toggle = button(
    "quiet",
    [icon("coach"), h("span.label", say.name)],
    () => {
      wanted = !wanted;
      remember("coach", wanted);
      table.redraw();
    },
    { "aria-label": say.name, "aria-keyshortcuts": "H" },
  );

  function update(scene: Scene) {
    const on = isOn();
    set(toggle, { "aria-pressed": String(on), hidden: !scene.view.settings.coach });
    showCoin(scene);
    const { view } = scene;
    const question = on && !scene.act && questionAt(scene);
    const next = question
      ? `${question === advise} ${view.commitment} ${Boolean(view.you.swap)}`
      : "";
    if (next === topic) return;
    topic = next;
    fill(node, question === advise && h("p.thinking", say.thinking));
    if (question) answer(question, view, next);
  }

  async function answer(question: typeof advise, view: View, about: string) {
    function show(content: HTMLElement[]) {
      if (topic === about) fill(node, content);
      return topic === about;
    }
    const failure = (error: unknown) => [h("p", explain(error))];
    const onCompiling = () => show([h("p.thinking", t.compiling)]);
    const goOn = (error: unknown) => show(failure(error));
    const asking = persist(() => question(view, onCompiling), { goOn });
    show(await asking.catch(failure));
  }

  async function showCoin(scene: Scene) {
    const rules = JSON.stringify([scene.view.rules.stake, scene.view.rules.prizes]);
    if (rules !== coinRules) coin = null;
    coinRules = rules;
    if (isOn()) coin ??= ask<CoinWorth>(`/api/coin?table=${scene.view.id}`).catch(() => null);
    const line = await coin;
    if (!line) coin = null;
    const worth =
      line && isOn() && table.money(line.base + line.per_meter * scene.meter, { cents: true });
    write(coinWorth, worth ? say.coinWorth(worth) : "");
  }

  return { node, toggle, coinWorth, update };
}

function questionAt({ view, opened }: Scene) {
  if (view.you.actions.includes("call")) return advise;
  return opened && lastResult(view, view.you.seat) ? judge : null;
}

async function advise(view: View, onCompiling: () => unknown): Promise<HTMLElement[]> {
  const advice = await counted<TableAdvice>(`/api/tables/${view.id}/advice`, {}, onCompiling);
  if (advice.round !== view.round) return [];

  const ends = Object.keys(say.chances) as (keyof typeof say.chances)[];
  const chances = ends.map((end) =>
    h("span", `${say.chances[end]} `, h("b", likelihood(advice.chances[end]))),
  );
  const discards = advice.swaps.map(({ card, value }) =>
    h(
      "span",
      { class: card === advice.swap && "best" },
      `${shortName(card)} `,
      h("b", table.money.brief(value + advice.forfeited_prize, { cents: true })),
    ),
  );
  return [
    h(
      "p.advice",
      h(
        "strong",
        icon("coach"),
        advice.swap ? say.swap(shortName(advice.swap)) : say.best[advice.decision],
      ),
      h(
        "span",
        say
          .values(
            table.money.average(advice.call_value + advice.forfeited_prize),
            table.money.average(advice.fold_value),
          )
          .map((value) => h("span.value", value)),
      ),
    ),
    // There is room for the five discards or for the chances, which come once the hand is final.
    discards.length > 0 ? h("p.discards", discards) : h("p.chances", chances),
    h("p.why", why(advice)),
  ];
}

async function judge(view: View) {
  const { rounds } = await ask<Review>(`/api/me/review?limit=1&table=${view.id}`);
  return rounds
    .filter(({ table, round }) => table === view.id && round === view.last_round?.round)
    .map(verdict);
}

/** The first thing that should have been done otherwise, if any. */
export function mistake({ decision, advice, swap, after_swap }: ReviewedRound) {
  const worth = (discard: string | null | undefined) =>
    advice.swaps.find(({ card }) => card === discard)?.value;
  if (worth(swap?.discarded) !== worth(advice.swap))
    return advice.swap ? ("swap" as const) : advice.decision;
  const best = (after_swap ?? advice).decision;
  return decision === best ? null : best;
}

export function verdict(played: ReviewedRound) {
  const [better, price] = [mistake(played), table.money.small(played.cost)];
  const discard = shortName(played.advice.swap ?? "");
  const sentence =
    better === "swap"
      ? say.wrongSwap(discard, price)
      : better
        ? (played.swap && !played.advice.swap ? say.wrongToSwap : say.wrong[better])(price)
        : say.right[played.swap ? "swap" : played.decision];
  return h("p.verdict", icon("coach"), sentence);
}
