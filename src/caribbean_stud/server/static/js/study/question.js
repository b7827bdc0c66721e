/** A form that is a question: it lives in the page's address, and is asked as it is typed. */

import { counted, explain, Refusal } from "../api.js";
import { fill, h, set, write } from "../dom.js";
import { money, range } from "../format.js";
import { choose, language } from "../language.js";
import { hasJackpot } from "../rules.js";
import { t } from "../words.js";
import { obtain, progressIn } from "./asking.js";
import { keepCurrent } from "./current.js";
import { typed } from "./odds/settings.js";
import { underRules } from "./shown.js";
import { about, keepInAddress } from "./subject.js";

/** @import { Child } from "../dom.js" */
/** @import { PostedRules } from "../protocol.js" */

const TYPING_MS = 400;

const words = choose({
  en: { ante: "Ante", coin: "Jackpot coin", meter: "Jackpot meter", none: "None" },
  ko: { ante: "앤티", coin: "잭팟 코인", meter: "잭팟 전광판", none: "없음" },
});

export const linked = new URLSearchParams(location.search);

/**
 * The server's own sentence quotes what was typed and what the table takes, but is in English.
 * @param {Refusal} refusal
 * @param {PostedRules} rules
 */
export function cause(refusal, { min_ante, max_ante, ante_step, bonus, seed }) {
  if (language === "en" && refusal.answer.fields) return refusal.message;
  const bound = {
    ante_out_of_limits: range(min_ante, max_ante),
    ante_not_whole: money(ante_step),
    bonus_out_of_limits: bonus && range(bonus.min_bet, bonus.max_bet),
    meter_below_seed: money(seed),
  }[refusal.code];
  return bound ? `${explain(refusal)} (${bound})` : explain(refusal);
}

/**
 * @param {string} name in the address
 * @param {string} label
 * @param {{value?: string, placeholder?: string}} start unless the address says otherwise
 */
export function textField(name, label, { value = "", placeholder } = {}) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 60 };
  const input = h("input", { name, value: linked.get(name) ?? value, placeholder, ...plain });
  return h("label", { class: "field" }, label, input);
}

/**
 * The ante, and the side bets that these rules have.
 * @param {import("../protocol.js").House} house
 */
export const stakeFields = ({ rules, meter, usual_ante }) => [
  textField("ante", words.ante, { placeholder: typed(usual_ante) }),
  rules.bonus && textField("bonus", t.bonus, { placeholder: words.none }),
  hasJackpot(rules) &&
    h(
      "label",
      { class: "tick" },
      h("input", {
        type: "checkbox",
        name: "coin",
        value: "true",
        checked: linked.get("coin") === "true",
      }),
      words.coin,
    ),
  hasJackpot(rules) && textField("meter", words.meter, { placeholder: typed(meter) }),
];

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} place for the answer
 * @param {object} question
 * @param {string} question.path
 * @param {PostedRules} question.rules those that the form was drawn for
 * @param {(answer: any) => Child[]} question.show
 * @param {(values: Record<string, string>) => Child} question.lacking what to say until it can be asked
 * @returns {() => void} to call after changing the form from a script
 */
export function askAsTyped(form, place, { path, rules, show, lacking }) {
  let asking = new AbortController();
  let timer = 0;

  async function ask() {
    const { signal } = asking;
    const filled = [...new FormData(form)].filter(([, text]) => String(text).trim());
    const values = Object.fromEntries(filled.map(([name, text]) => [name, String(text)]));
    keepInAddress(values);
    const request = (/** @type {AbortSignal} */ signal) =>
      counted(about(`${path}?${new URLSearchParams(values)}`), { signal }, progressIn(place)).then(
        (answer) => underRules(rules, answer),
        (error) => (error.status === 422 ? error : Promise.reject(error)),
      );
    const prompt = lacking(values);
    const answer = prompt ? null : await obtain(place, request, signal);
    if (signal.aborted) return;
    const refusal = answer instanceof Refusal ? answer : null;
    for (const input of form.querySelectorAll("input")) {
      set(input, { "aria-invalid": Boolean(refusal?.answer.fields?.[input.name]) && "true" });
    }
    write(fault, refusal ? cause(refusal, rules) : "");
    fill(set(place, { "aria-busy": null }), refusal ? null : prompt || show(answer));
  }

  function changed(wait = 0) {
    asking.abort();
    asking = new AbortController();
    clearTimeout(timer);
    set(place, { "aria-busy": "true" });
    timer = window.setTimeout(ask, wait);
  }

  const fault = h("p", { class: "fault loss small", role: "alert" });
  form.append(fault);
  form.addEventListener("input", () => changed(TYPING_MS));
  form.addEventListener("submit", (event) => event.preventDefault());
  // The question is in the address, so a reload loses nothing.
  keepCurrent(rules, () => true);
  changed();
  return () => changed();
}
