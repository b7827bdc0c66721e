/** A form that is a question: it lives in the page's address, and is asked as it is typed. */

import t from "#words/common";
import study from "#words/study";
import { moneyIn } from "../platform/money";
import type { House, PostedRules } from "../platform/protocol";
import { hasJackpot } from "../platform/rules";
import { counted, explain, Refusal } from "../platform/transport";
import { type Child, fill, h, set, write } from "../ui/dom";
import { answerIn, progressIn } from "./asking";
import { keepCurrent, underRules } from "./current";
import { about, keepInAddress, linked } from "./subject";

const TYPING_MS = 400;

const words = study.fields;

/** The server's own sentence quotes what was typed and what the table takes. */
export function cause(
  refusal: Refusal,
  { min_ante, max_ante, ante_step, bonus, seed, currency }: PostedRules,
) {
  const money = moneyIn(currency);
  if (study.quotesServer && refusal.fields) return refusal.message;
  if (refusal.code === "bad_money") return study.badMoney(money(money.usual(10)), money.unit > 1);
  const bound = {
    ante_out_of_limits: money.range(min_ante, max_ante),
    ante_not_whole: money(ante_step),
    bonus_out_of_limits: bonus && money.range(bonus.min_bet, bonus.max_bet),
    meter_below_seed: money(seed),
  }[refusal.code];
  return bound ? `${explain(refusal)} (${bound})` : explain(refusal);
}

/**
 * @param name in the address
 * @param start unless the address says otherwise
 */
export function textField(
  name: string,
  label: string,
  { value = "", placeholder }: { value?: string; placeholder?: string } = {},
) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 60 };
  const input = h("input", { name, value: linked.get(name) ?? value, placeholder, ...plain });
  return h("label.field", label, input);
}

/** The ante, and the side bets that these rules have. */
export const stakeFields = ({ rules, meter, usual_ante }: House) => [
  textField("ante", words.ante, { placeholder: moneyIn(rules.currency).typed(usual_ante) }),
  rules.bonus && textField("bonus", t.bonus, { placeholder: words.none }),
  hasJackpot(rules) &&
    h(
      "label.tick",
      h("input", {
        type: "checkbox",
        name: "coin",
        value: "true",
        checked: linked.get("coin") === "true",
      }),
      words.coin,
    ),
  hasJackpot(rules) &&
    textField("meter", words.meter, { placeholder: moneyIn(rules.currency).typed(meter) }),
];

type Question<T> = {
  path: string;
  /** Those that the form was drawn for. */
  rules: PostedRules;
  show: (answer: T) => Child[];
  /** What to say until it can be asked. */
  lacking: (values: Record<string, string>) => Child;
};

/** @returns what to call after changing the form from a script */
export function askAsTyped<T extends { rules: PostedRules }>(
  form: HTMLFormElement,
  place: HTMLElement,
  { path, rules, show, lacking }: Question<T>,
) {
  let asking = new AbortController();
  let timer = 0;

  async function ask() {
    const { signal } = asking;
    const filled = [...new FormData(form)].filter(([, text]) => String(text).trim());
    const values = Object.fromEntries(filled.map(([name, text]) => [name, String(text)]));
    keepInAddress(values);
    const request = (signal: AbortSignal) =>
      counted<T>(
        about(`${path}?${new URLSearchParams(values)}`),
        { signal },
        progressIn(place),
      ).then(
        (answer) => underRules(rules, answer),
        (error: Refusal) => (error.status === 422 ? error : Promise.reject(error)),
      );
    const prompt = lacking(values);
    const answer = prompt ? null : await answerIn(place, request, signal);
    if (signal.aborted) return;
    const refusal = answer instanceof Refusal ? answer : null;
    for (const input of form.querySelectorAll("input")) {
      set(input, { "aria-invalid": Boolean(refusal?.fields?.[input.name]) && "true" });
    }
    write(fault, refusal ? cause(refusal, rules) : "");
    fill(
      set(place, { "aria-busy": null }),
      prompt || (answer && !(answer instanceof Refusal) && show(answer)),
    );
  }

  function changed(wait = 0) {
    asking.abort();
    asking = new AbortController();
    clearTimeout(timer);
    set(place, { "aria-busy": "true" });
    timer = window.setTimeout(ask, wait);
  }

  const fault = h("p.fault.loss.small", { role: "alert" });
  form.append(fault);
  form.addEventListener("input", () => changed(TYPING_MS));
  form.addEventListener("submit", (event) => event.preventDefault());
  // The question is in the address, so a reload loses nothing.
  keepCurrent(rules);
  changed();
  return () => changed();
}
