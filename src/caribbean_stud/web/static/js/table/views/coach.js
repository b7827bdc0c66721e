/** The coach: advice before a decision, a verdict after it, and the worth of the coin. */

import { ANALYST_MS, explain, persist, request } from "../../api.js";
import { fill, h, set, write } from "../../dom.js";
import { likelihood, money } from "../../format.js";
import { icon } from "../../icons.js";
import { reasons } from "../../reasons.js";
import { recall, remember } from "../../storage.js";
import { lastResult } from "../scene.js";
import { words } from "../words.js";

/** @import { CoinWorth, Review, ReviewedRound, TableAdvice, View } from "../../protocol.js" */
/** @import { Scene } from "../scene.js" */

const ask = (/** @type {string} */ path) => request(path, { patience: ANALYST_MS });
const say = words.coach;

export function coachView() {
  let on = recall("coach", false);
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
        on = !on;
        remember("coach", on);
        update(scene);
      },
    },
    icon("coach"),
    h("span", { class: "label" }, say.name),
  );

  /** @param {Scene} latest */
  function update(latest) {
    scene = latest;
    set(toggle, { "aria-pressed": String(on) });
    showCoin();
    const { view } = scene;
    const question = on && !scene.act && questionAt(scene);
    const next = question ? `${question.name} ${view.round}` : "";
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
      () => question(scene.view),
      (error) => show(failure(error)),
    );
    show(await asking.catch(failure));
  }

  async function showCoin() {
    const rules = JSON.stringify([scene.view.rules.stake, scene.view.rules.prizes]);
    if (rules !== coinRules) coin = null;
    coinRules = rules;
    if (on) coin ??= ask("/api/coin").catch(() => null);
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
 * @returns {Promise<HTMLElement[]>}
 */
async function advise(view) {
  /** @type {TableAdvice} */
  const advice = await ask(`/api/tables/${view.id}/advice`);
  if (advice.round !== view.round) return [];
  const average = (/** @type {number} */ cents) => money(cents, { signed: true, cents: true });
  const ends = /** @type {(keyof typeof say.chances)[]} */ (Object.keys(say.chances));
  return [
    h(
      "p",
      { class: "advice" },
      h("strong", {}, icon("coach"), say.best[advice.decision]),
      h(
        "span",
        {},
        say
          .values(average(advice.call_value + advice.forfeited_prize), average(advice.fold_value))
          .map((value) => h("span", { class: "value" }, value)),
      ),
    ),
    h(
      "p",
      { class: "chances" },
      ends.map((end) =>
        h("span", {}, `${say.chances[end]} `, h("b", {}, likelihood(advice.chances[end]))),
      ),
    ),
    h("p", { class: "why" }, reasons[advice.reason]),
  ];
}

/** @type {typeof advise} */
async function judge(view) {
  /** @type {Review} */
  const { rounds } = await ask("/api/me/review?limit=1");
  return rounds
    .filter(({ table, round }) => table === view.id && round === view.last_round?.round)
    .map(verdict);
}

/** @param {Pick<ReviewedRound, "decision" | "advice" | "cost">} played */
export function verdict({ decision, advice, cost }) {
  const price = cost < 0.5 ? say.underACent : money(cost, { cents: true });
  const sentence =
    decision === advice.decision ? say.right[decision] : say.wrong[advice.decision](price);
  return h("p", { class: "verdict" }, icon("coach"), sentence);
}
