/** Before the start, at the table and on the shared screen: the terms, and who has come. */

import words from "#words/tournament";
import { differences } from "../felt/differences";
import { nameplate } from "../felt/name";
import { SEATS } from "../felt/scene";
import { moneyIn } from "../platform/money";
import type { View } from "../platform/protocol";
import { h } from "../ui/dom";

const say = words.lobby;

export function heading({ tournament, settings, rules }: View) {
  const money = moneyIn(rules.currency);
  const special = differences(rules, settings.differences).join(" · ");
  return h(
    "hgroup",
    h("h1", words.name),
    h("p", say.terms(money(settings.starting_chips), tournament?.hands)),
    special && h("p.eyebrow", special),
  );
}

export const roll = ({ seats, you }: View) => [
  h("h2.eyebrow", say.seats(seats.length)),
  h(
    "ul.roll",
    SEATS.map((number) => {
      const sitter = seats.find(({ seat }) => seat === number);
      return sitter
        ? h("li", { "data-own": number === you.seat }, h("span.name", nameplate(sitter)))
        : h("li.free", { "aria-hidden": "true" });
    }),
  ),
];
