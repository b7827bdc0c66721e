/** The form: every house rule, the ante and the meter, with a refusal beside each field. */

import t from "#words/common";
import words from "#words/odds";
import { currencyName } from "../../../felt/differences";
import { chooseCurrency } from "../../../platform/currency";
import { CURRENCIES, moneyIn } from "../../../platform/money";
import type { Category } from "../../../platform/protocol";
import { CATEGORIES } from "../../../platform/rules";
import { CAP, isOff, type Settings } from "../../../study/settings";
import { type Attributes, h, set, write } from "../../../ui/dom";

type Fault = keyof ReturnType<typeof words.faults>;

/** Of a field that is well written, but at odds with another. */
const CAUSES: Record<string, string> = {
  bad_limits: words.crossed,
  meter_below_seed: words.belowSeed,
};

/**
 * @param usualIn the standard game
 * @param reading the house's meter, which nobody here chose
 */
export function settingsForm(
  usualIn: (currency: string) => Settings,
  reading: string,
  edited: () => void,
) {
  /** As they were before the edit that is being handled. */
  let before: Settings = {};
  const fields: Map<string, { input: HTMLInputElement; note: HTMLElement; fault: Fault }> =
    new Map();

  /** @param fault what to say if it is refused */
  function field(name: string, fault: Fault, attributes: Attributes) {
    const note = h("p.fault", { id: `${name}-fault`, "aria-live": "polite" });
    const input = h("input", {
      name,
      spellcheck: "false",
      "aria-describedby": note.id,
      ...attributes,
    });
    fields.set(name, { input, note, fault });
    return { input, note };
  }

  function payLine(category: Category) {
    const hand = t.categories[category];
    const pay = field(`pays.${category}`, "pay", {
      "aria-label": words.payOf(hand),
      inputmode: "numeric",
    });
    const prize = field(`prizes.${category}`, "prize", {
      "aria-label": words.prizeOf(hand),
      placeholder: "–",
    });
    return h("div.pay-line", h("span", hand), pay.input, prize.input, pay.note, prize.note);
  }

  function line(name: keyof typeof words.fields, fault: Fault, placeholder?: string) {
    const [label, hint] = words.fields[name];
    const kind =
      fault === "switch" ? { type: "checkbox" } : { inputmode: fault !== "share" && "decimal" };
    const sign = !["switch", "share", "fee"].includes(fault) && h("span.currency");
    const { input, note } = field(name, fault, { placeholder, ...kind });
    const text = h("span", label, sign, h("small", hint));
    return h("div.setting", h("label", text, input), note);
  }

  function bonusLine(category: Category) {
    const attributes = { "aria-label": words.bonusOf(t.categories[category]), placeholder: "–" };
    const { input, note } = field(`bonus_pays.${category}`, "pay", {
      ...attributes,
      inputmode: "numeric",
    });
    return h("div.setting", h("label", t.categories[category], input), note);
  }

  const currency: HTMLSelectElement = h(
    "select",
    { name: "currency", oninput: changeCurrency },
    CURRENCIES.map((code) => h("option", { value: code }, `${code} · ${currencyName(code)}`)),
  );
  const node = h(
    "form.settings",
    {
      autocomplete: "off",
      oninput: () => {
        if (read()["jackpot.seed"] !== before["jackpot.seed"]) show({ meter: chosenMeter() });
        markChanges();
        edited();
      },
    },
    h(
      "div.setting.choice",
      h("label", words.currency, currency),
      h("small.muted", words.notConverted),
    ),
    h(
      "div.pay-line.heads",
      { "aria-hidden": "true" },
      words.columns.map((text) => h("span", text)),
    ),
    CATEGORIES.map(payLine),
    h(
      "div.others",
      line("jackpot.enabled", "switch"),
      line("meter", "money"),
      line(CAP, "cap", words.noCap),
      line("ante", "positive"),
    ),
    h("div.others", line("swap.on", "switch"), line("swap.fee", "fee")),
    h(
      "div.others",
      line("bonus.on", "switch"),
      line("bonus.min_bet", "positive"),
      line("bonus.max_bet", "positive"),
      CATEGORIES.map(bonusLine),
    ),
    h(
      "details",
      h("summary", words.more),
      line("jackpot.stake", "positive"),
      line("jackpot.seed", "money"),
      line("jackpot.contribution", "share"),
      line("jackpot.pays_after_fold", "switch"),
      line("jackpot.share_fixed_prizes", "switch"),
      line("limits.min_ante", "limit"),
      line("limits.max_ante", "limit"),
      line("limits.ante_step", "positive"),
      line("limits.starting_chips", "positive"),
    ),
  );

  const textOf = (input: HTMLInputElement) =>
    input.type === "checkbox" ? String(input.checked) : input.value;

  const read = (): Settings =>
    Object.fromEntries([
      ["currency", currency.value],
      ...[...fields].map(([name, { input }]) => [name, textOf(input)]),
    ]);

  /** A meter that nobody chose is emptied, and so follows the seed. */
  const chosenMeter = () =>
    [reading, before["jackpot.seed"]].includes(before.meter) ? "" : (before.meter ?? "");

  /** What was standard stays standard, and what was chosen keeps its figure. */
  function changeCurrency() {
    chooseCurrency(currency.value);
    const old = before.currency ?? currency.value;
    const [was, usual, sign] = [usualIn(old), usualIn(currency.value), moneyIn(old).sign];
    const carried = Object.entries({ ...before, meter: chosenMeter() }).map(([name, text]) => [
      name,
      text === was[name] ? usual[name] : text.replace(sign, ""),
    ]);
    show(Object.fromEntries(carried));
  }

  function markChanges() {
    const [settings, standard] = [read(), usualIn(currency.value)];
    before = settings;
    for (const [name, { input }] of fields) {
      input.classList.toggle("changed", name in standard && textOf(input) !== standard[name]);
      set(input.closest<HTMLElement>(".setting") ?? input, {
        hidden: isOff(name, settings),
      });
    }
    node.classList.toggle("no-prizes", isOff("prizes", settings));
    for (const sign of node.querySelectorAll(".currency")) {
      write(sign, ` (${moneyIn(currency.value).sign})`);
    }
  }

  /** @param settings any that are left out stay as they are */
  function show(settings: Settings) {
    currency.value = settings.currency ?? currency.value;
    for (const [name, { input }] of fields) {
      const text = settings[name];
      if (text === undefined) continue;
      if (input.type === "checkbox") input.checked = text === "true";
      else input.value = text;
    }
    markChanges();
    node.querySelector("details:has(.changed)")?.setAttribute("open", "");
  }

  return {
    node,
    read,
    show,

    /** @param used what the empty ante and meter were taken to be */
    suggest(used: Settings) {
      for (const [name, placeholder] of Object.entries(used)) {
        fields.get(name)?.input.setAttribute("placeholder", placeholder);
      }
    },

    /** @param refused the server's code for each refused field */
    refuse(refused: Record<string, string>) {
      const money = moneyIn(currency.value);
      const faults = words.faults((dollars) => money(money.usual(dollars)), money.unit > 1);
      for (const [name, { input, note, fault }] of fields) {
        const code = refused[name];
        write(note, code ? (CAUSES[code] ?? faults[fault]) : "");
        set(input, { "aria-invalid": code && "true" });
        if (code) input.closest("details")?.setAttribute("open", "");
      }
    },
  };
}
