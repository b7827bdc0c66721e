/** The form: every house rule, the ante and the meter, with a refusal beside each field. */

import { currencyName } from "../../differences.js";
import { h, set, write } from "../../dom.js";
import { currencySign, inCurrency } from "../../format.js";
import { t } from "../../words.js";
import { CATEGORIES } from "../frame.js";
import { CAP, CURRENCIES, isOff } from "./settings.js";
import { words } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {keyof typeof words.faults} Fault */

/** @type {Record<string, string>} Of a field that is well written, but at odds with another. */
const CAUSES = { bad_limits: words.crossed, meter_below_seed: words.belowSeed };

/**
 * @param {(currency: string) => Settings} usualIn the standard game
 * @param {string} reading the house's meter, which nobody here chose
 * @param {() => void} edited
 */
export function settingsForm(usualIn, reading, edited) {
  /** @type {Settings} As they were before the edit that is being handled. */
  let before = {};
  /** @type {Map<string, {input: HTMLInputElement, note: HTMLElement, fault: Fault}>} */
  const fields = new Map();

  /**
   * @param {string} name
   * @param {Fault} fault what to say if it is refused
   * @param {import("../../dom.js").Attributes} attributes
   */
  function field(name, fault, attributes) {
    const note = h("p", { class: "fault", id: `${name}-fault`, "aria-live": "polite" });
    const input = h("input", {
      name,
      spellcheck: "false",
      "aria-describedby": note.id,
      ...attributes,
    });
    fields.set(name, { input, note, fault });
    return { input, note };
  }

  /** @param {import("../frame.js").Category} category */
  function payLine(category) {
    const hand = t.categories[category];
    const pay = field(`pays.${category}`, "pay", {
      "aria-label": words.payOf(hand),
      inputmode: "numeric",
    });
    const prize = field(`prizes.${category}`, "prize", {
      "aria-label": words.prizeOf(hand),
      placeholder: "–",
    });
    return h(
      "div",
      { class: "pay-line" },
      h("span", {}, hand),
      pay.input,
      prize.input,
      pay.note,
      prize.note,
    );
  }

  /** @type {(name: keyof typeof words.fields, fault: Fault, placeholder?: string) => Node} */
  function line(name, fault, placeholder) {
    const [label, hint] = words.fields[name];
    const kind =
      fault === "switch" ? { type: "checkbox" } : { inputmode: fault !== "share" && "decimal" };
    const sign = !["switch", "share", "fee"].includes(fault) && h("span", { class: "currency" });
    const { input, note } = field(name, fault, { placeholder, ...kind });
    const text = h("span", {}, label, sign, h("small", {}, hint));
    return h("div", { class: "setting" }, h("label", {}, text, input), note);
  }

  /** @param {import("../frame.js").Category} category */
  function bonusLine(category) {
    const attributes = { "aria-label": words.bonusOf(t.categories[category]), placeholder: "–" };
    const { input, note } = field(`bonus_pays.${category}`, "pay", {
      ...attributes,
      inputmode: "numeric",
    });
    return h("div", { class: "setting" }, h("label", {}, t.categories[category], input), note);
  }

  /** @type {HTMLSelectElement} */
  const currency = h(
    "select",
    { name: "currency", oninput: changeCurrency },
    CURRENCIES.map((code) => h("option", { value: code }, `${code} · ${currencyName(code)}`)),
  );
  const node = h(
    "form",
    {
      class: "settings",
      autocomplete: "off",
      oninput: () => {
        if (read()["jackpot.seed"] !== before["jackpot.seed"]) show({ meter: chosenMeter() });
        markChanges();
        edited();
      },
    },
    h(
      "div",
      { class: "setting choice" },
      h("label", {}, words.currency, currency),
      h("small", { class: "muted" }, words.notConverted),
    ),
    h(
      "div",
      { class: "pay-line heads", "aria-hidden": "true" },
      words.columns.map((text) => h("span", {}, text)),
    ),
    CATEGORIES.map(payLine),
    h(
      "div",
      { class: "others" },
      line("jackpot.enabled", "switch"),
      line("meter", "money"),
      line(CAP, "cap", words.noCap),
      line("ante", "positive"),
    ),
    h("div", { class: "others" }, line("swap.on", "switch"), line("swap.fee", "fee")),
    h(
      "div",
      { class: "others" },
      line("bonus.on", "switch"),
      line("bonus.min_bet", "positive"),
      line("bonus.max_bet", "positive"),
      CATEGORIES.map(bonusLine),
    ),
    h(
      "details",
      {},
      h("summary", {}, words.more),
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

  /** @param {HTMLInputElement} input */
  const textOf = (input) => (input.type === "checkbox" ? String(input.checked) : input.value);

  /** @returns {Settings} */
  const read = () =>
    Object.fromEntries([
      ["currency", currency.value],
      ...[...fields].map(([name, { input }]) => [name, textOf(input)]),
    ]);

  /** A meter that nobody chose is emptied, and so follows the seed. */
  const chosenMeter = () =>
    [reading, before["jackpot.seed"]].includes(before.meter) ? "" : (before.meter ?? "");

  /** What was standard stays standard, and what was chosen keeps its figure. */
  function changeCurrency() {
    const old = before.currency ?? currency.value;
    const [was, usual, sign] = [
      usualIn(old),
      usualIn(currency.value),
      inCurrency(old, currencySign),
    ];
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
      set(/** @type {HTMLElement} */ (input.closest(".setting") ?? input), {
        hidden: isOff(name, settings),
      });
    }
    node.classList.toggle("no-prizes", isOff("prizes", settings));
    for (const sign of node.querySelectorAll(".currency")) {
      write(sign, ` (${inCurrency(currency.value, currencySign)})`);
    }
  }

  /** @param {Settings} settings any that are left out stay as they are */
  function show(settings) {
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

    /** @param {Settings} used what the empty ante and meter were taken to be */
    suggest(used) {
      for (const [name, placeholder] of Object.entries(used)) {
        fields.get(name)?.input.setAttribute("placeholder", placeholder);
      }
    },

    /** @param {Record<string, string>} refused the server's code for each refused field */
    refuse(refused) {
      for (const [name, { input, note, fault }] of fields) {
        const code = refused[name];
        write(note, code ? (CAUSES[code] ?? words.faults[fault]) : "");
        set(input, { "aria-invalid": code && "true" });
        if (code) input.closest("details")?.setAttribute("open", "");
      }
    },
  };
}
