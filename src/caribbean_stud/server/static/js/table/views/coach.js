/** The coach: advice before a decision, a verdict after it, and the worth of the coin. */

import { ANALYST_MS, counted, explain, persist, request } from "../../api.js";
import { shortName } from "../../cards.js";
import { fill, h, set, write } from "../../dom.js";
import { brief, likelihood, money, smallMoney } from "../../format.js";
import { icon } from "../../icons.js";
import { why } from "../../reasons.js";
import { recall, remember } from "../../storage.js";
import { t } from "../../words.js";
import { lastResult } from "../scene.js";
import { words } from "../words.js";

/** @import { CoinWorth, Review, ReviewedRound, TableAdvice, View } from "../../protocol.js" */
/** @import { Scene } from "../scene.js" */

const ask = (/** @type {string} */ path) => request(path, { patience: ANALYST_MS });
const say = words.coach;

export function coachView() {
  let wanted = recall("coach", false);
  let on = false;
  /** @type {Scene} */
  let scene;
  /** What the coach is talking about, so that each question is asked once. */
  let topic = "";
  /** @type {Promise<CoinWorth | null> | null} */
  let coin = null;
  let coinRules = "";

  const node = h("div", { class: "coach", "aria-live": "polite" });
  const coinWorth = h("small", { class: "worth" });
  const toggle = h(
    "button",
    {
      class: "button quiet",
      "aria-label": say.name,
      "aria-keyshortcuts": "H",
      onclick: () => {
        wanted = !wanted;
        remember("coach", wanted);
        update(scene);
      },
    },
    icon("coach"),
    h("span", { class: "label" }, say.name),
  );

  /** @param {Scene} latest */
  function update(latest) {
    scene = latest;
    on = wanted && scene.view.settings.coach;
    set(toggle, { "aria-pressed": String(on), hidden: !scene.view.settings.coach });
    showCoin();
    const { view } = scene;
    const question = on && !scene.act && questionAt(scene);
    const next = question ? `${question.name} ${view.commitment} ${Boolean(view.you.swap)}` : "";
    if (next === topic) return;
    topic = next;
    fill(node, question === advise && h("p", { class: "thinking" }, say.thinking));
    if (question) answer(question, next);
  }

  /** @type {(question: typeof advise, about: string) => Promise<void>} */
  async function answer(question, about) {
    /** @param {HTMLElement[]} content */
    function show(content) {
      if (topic === about) fill(node, content);
      return topic === about;
    }
    const failure = (/** @type {unknown} */ error) => [h("p", {}, explain(error))];
    const asking = persist(
      () => question(scene.view, () => show([h("p", { class: "thinking" }, t.compiling)])),
      (error) => show(failure(error)),
    );
    show(await asking.catch(failure));
  }

  async function showCoin() {
    const rules = JSON.stringify([scene.view.rules.stake, scene.view.rules.prizes]);
    if (rules !== coinRules) coin = null;
    coinRules = rules;
    if (on) coin ??= ask(`/api/coin?table=${scene.view.id}`).catch(() => null);
    const line = await coin;
    if (!line) coin = null;
    const worth = on && line && money(line.base + line.per_meter * scene.meter, { cents: true });
    write(coinWorth, worth ? say.coinWorth(worth) : "");
  }

  return { node, toggle, coinWorth, update };
}

/** @param {Scene} scene */
function questionAt({ view, opened }) {
  if (view.you.actions.includes("call")) return advise;
  return opened && lastResult(view, view.you.seat) ? judge : null;
}

/**
 * @param {View} view
 * @param {() => unknown} onCompiling
 * @returns {Promise<HTMLElement[]>}
 */
async function advise(view, onCompiling) {
  /** @type {TableAdvice} */
  const advice = await counted(`/api/tables/${view.id}/advice`, {}, onCompiling);
  if (advice.round !== view.round) return [];
  const average = (/** @type {number} */ amount) => money(amount, { signed: true, cents: true });
  const ends = /** @type {(keyof typeof say.chances)[]} */ (Object.keys(say.chances));
  const chances = ends.map((end) =>
    h("span", {}, `${say.chances[end]} `, h("b", {}, likelihood(advice.chances[end]))),
  );
  const discards = advice.swaps.map(({ card, value }) =>
    h(
      "span",
      { class: card === advice.swap && "best" },
      `${shortName(card)} `,
      h("b", {}, brief(value + advice.forfeited_prize, { cents: true })),
    ),
  );
  return [
    h(
      "p",
      { class: "advice" },
      h(
        "strong",
        {},
        icon("coach"),
        advice.swap ? say.swap(shortName(advice.swap)) : say.best[advice.decision],
      ),
      h(
        "span",
        {},
        say
          .values(average(advice.call_value + advice.forfeited_prize), average(advice.fold_value))
          .map((value) => h("span", { class: "value" }, value)),
      ),
    ),
    // There is room for the five discards or for the chances, which come once the hand is final.
    discards.length > 0
      ? h("p", { class: "discards" }, discards)
      : h("p", { class: "chances" }, chances),
    h("p", { class: "why" }, why(advice)),
  ];
}

/** @type {typeof advise} */
async function judge(view) {
  /** @type {Review} */
  const { rounds } = await ask(`/api/me/review?limit=1&table=${view.id}`);
  return rounds
    .filter(({ table, round }) => table === view.id && round === view.last_round?.round)
    .map(verdict);
}

/**
 * The first thing that should have been done otherwise, if any.
 * @param {ReviewedRound} played
 * @returns {"swap" | "call" | "fold" | null}
 */
export function mistake({ decision, advice, swap, after_swap }) {
  const worth = (/** @type {string | null | undefined} */ discard) =>
    advice.swaps.find(({ card }) => card === discard)?.value;
  if (worth(swap?.discarded) !== worth(advice.swap)) return advice.swap ? "swap" : advice.decision;
  const best = (after_swap ?? advice).decision;
  return decision === best ? null : best;
}

/** @param {ReviewedRound} played */
export function verdict(played) {
  const [better, price] = [mistake(played), smallMoney(played.cost)];
  const discard = shortName(played.advice.swap ?? "");
  const sentence =
    better === "swap"
      ? say.wrongSwap(discard, price)
      : better
        ? (played.swap && !played.advice.swap ? say.wrongToSwap : say.wrong[better])(price)
        : say.right[played.swap ? "swap" : played.decision];
  return h("p", { class: "verdict" }, icon("coach"), sentence);
}
