/**
 * Rules, an ante and a meter in an address. Every page writes and reads them here, and nothing
 * here depends on the server, so a link means the same wherever it is opened.
 */

import t from "#words/common";
import { CURRENCIES, moneyIn } from "../platform/money";
import { CAP, isOff, type Settings } from "./settings";

/** The amounts, in dollars, of a link that leaves them out. Shared links rest on these for good. */
const AMOUNTS = {
  "limits.min_ante": 5,
  "limits.max_ante": 500,
  "limits.ante_step": 1,
  "limits.starting_chips": 1_000,
  "jackpot.stake": 1,
  "jackpot.seed": 10_000,
  "prizes.four_of_a_kind": 100,
  "prizes.full_house": 75,
  "prizes.flush": 50,
  "bonus.min_bet": 1,
  "bonus.max_bet": 100,
};
const FOR_A_DOLLAR: Record<string, number> = { JPY: 100, KRW: 1_000 };

const SWITCHES = [
  "jackpot.enabled",
  "jackpot.pays_after_fold",
  "jackpot.share_fixed_prizes",
  "bonus.on",
  "swap.on",
];
const RULES = new Set([
  "currency",
  CAP,
  "jackpot.contribution",
  "swap.fee",
  ...SWITCHES,
  ...Object.keys(AMOUNTS),
  ...["pays", "prizes", "bonus_pays"].flatMap((section) =>
    Object.keys(t.categories).map((hand) => `${section}.${hand}`),
  ),
]);
export const TERMS = ["ante", "meter"];
/** These name rules without spelling them out. The server's own are "rules=house". */
export const WHOSE = ["table", "preset", "rules"];

const isPrize = (name: string) => name.startsWith("prizes.");

/** The query that names every setting in force, so that its reader has nothing to supply. */
export function writeLink(settings: Settings) {
  const inForce = Object.entries(settings).filter(
    ([name, text]) => !isOff(name, settings) && (text || !TERMS.includes(name)),
  );
  return String(new URLSearchParams(inForce)).replaceAll("%2C", ",");
}

/**
 * The settings that an address spells out, with all of their amounts, or null if it spells out no
 * rules. Any other setting that it leaves out is the standard game's.
 */
export function readLink({
  pathname,
  search,
}: {
  pathname: string;
  search: string;
}): Settings | null {
  const query = new URLSearchParams(search);
  const named = Object.fromEntries(
    [...query]
      .filter(([name]) => RULES.has(name) || TERMS.includes(name))
      .map(([name, text]) => [
        name,
        SWITCHES.includes(name) ? String(text.trim().toLowerCase() === "true") : text,
      ]),
  );
  const names = Object.keys(named);
  if (!names.some((name) => RULES.has(name)) && !meansStandard(pathname, query, names)) return null;
  const currency = CURRENCIES.find((code) => code === named.currency?.toUpperCase()) ?? "USD";
  const off = { "bonus.on": "false", "swap.on": "false" };
  return { ...amountsLeftOut(currency, names), ...off, ante: "", meter: "", ...named, currency };
}

/**
 * Earlier links to the standard game name only a meter and then an ante. A page's own question
 * about the server's rules has them the other way round, and /odds has no such question.
 */
const meansStandard = (pathname: string, query: URLSearchParams, names: string[]) =>
  !WHOSE.some((name) => query.has(name)) &&
  (pathname === "/odds" ? names.length > 0 : String(names) === "meter,ante");

/**
 * Earlier links left out any figure that read as the dollar game's, even in yen or won. They are
 * known by naming every fixed prize, whose sign never read the same.
 */
function amountsLeftOut(currency: string, names: string[]): Settings {
  const earlier = Object.keys(AMOUNTS)
    .filter(isPrize)
    .every((name) => names.includes(name));
  const scale = earlier ? 1 : (FOR_A_DOLLAR[currency] ?? 1);
  const money = moneyIn(currency);
  return Object.fromEntries(
    Object.entries(AMOUNTS).map(([name, dollars]) => [
      name,
      (isPrize(name) ? money : money.typed)(dollars * scale * money.unit),
    ]),
  );
}
