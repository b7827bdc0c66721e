/**
 * Settings as the form and the address hold them: text by name, like "pays.flush": "6".
 * Only the server reads the text.
 */

import { moneyIn } from "../platform/money";
import type { Guide, PostedBonus, PostedRules } from "../platform/protocol";

export type Settings = Record<string, string>;

export const CAP = "limits.max_payout";
const OPTIONAL = [CAP, "ante", "meter"];

/** Each switch, and the sections that count only while it is on. */
const SWITCHES = {
  "jackpot.enabled": ["jackpot", "prizes", "meter"],
  "bonus.on": ["bonus", "bonus_pays"],
  "swap.on": ["swap"],
};

const lines = <T>(
  section: string,
  table: Record<string, T>,
  write: (line: T) => string,
): string[][] => Object.entries(table).map(([hand, line]) => [`${section}.${hand}`, write(line)]);

const NO_BONUS: PostedBonus = { min_bet: 0, max_bet: 0, pays: {} };

/** @param usual in the same currency, for a form to hold in what is switched off */
export function settingsOf(rules: PostedRules, usual = { ...rules, bonus: NO_BONUS }): Settings {
  const [jackpot, bonus] = [rules.jackpot_enabled ? rules : usual, rules.bonus ?? usual.bonus];
  const money = moneyIn(rules.currency);
  const { typed } = money;
  return Object.fromEntries([
    ["currency", rules.currency],
    ...lines("pays", rules.pays, String),
    ...lines("prizes", jackpot.prizes, (prize) =>
      typeof prize === "string" ? prize : prize ? money(prize) : "",
    ),
    [CAP, rules.max_payout === null ? "" : typed(rules.max_payout)],
    ["limits.min_ante", typed(rules.min_ante)],
    ["limits.max_ante", typed(rules.max_ante)],
    ["limits.ante_step", typed(rules.ante_step)],
    ["limits.starting_chips", typed(rules.starting_chips)],
    ["jackpot.enabled", String(rules.jackpot_enabled)],
    ["jackpot.stake", typed(jackpot.stake)],
    ["jackpot.seed", typed(jackpot.seed)],
    ["jackpot.contribution", jackpot.contribution],
    ["jackpot.pays_after_fold", String(jackpot.pays_after_fold)],
    ["jackpot.share_fixed_prizes", String(jackpot.share_fixed_prizes)],
    ["bonus.on", String(rules.bonus !== null)],
    ["bonus.min_bet", typed(bonus.min_bet)],
    ["bonus.max_bet", typed(bonus.max_bet)],
    ...lines("bonus_pays", bonus.pays, (pay) => (pay ? String(pay) : "")),
    ["swap.on", String(rules.swap !== null)],
    ["swap.fee", String(rules.swap?.fee ?? 1)],
  ]);
}

/** The ante and the meter, which are circumstances and not rules. Empty, each is the usual one. */
export const circumstances = ({ rules, meter }: Guide) => ({
  ante: "",
  meter: rules.jackpot_enabled ? moneyIn(rules.currency).typed(meter) : "",
});

/** Whether a setting belongs to a part of the game that is switched off. */
export const isOff = (name: string, settings: Settings) =>
  Object.entries(SWITCHES).some(
    ([on, sections]) =>
      name !== on && settings[on] === "false" && sections.includes(name.split(".")[0] ?? ""),
  );

/** The body of POST /api/odds. An empty cap, prize or bonus line means that there is none. */
export function toRequest(settings: Settings) {
  const body: Record<string, string | object> = {};
  for (const [name, text] of Object.entries(settings)) {
    const [section = "", key] = name.split(".");
    const empty = text.trim() === "";
    if (key === "on" && text === "true") body[section] ??= {};
    if (isOff(name, settings) || (empty && OPTIONAL.includes(name)) || key === "on") continue;
    const value = empty && ["prizes", "bonus_pays"].includes(section) ? "0" : text;
    body[section] = key ? { ...(body[section] as object), [key]: value } : value;
  }
  return body;
}
