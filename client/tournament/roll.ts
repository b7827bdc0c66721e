/** Before the start, at the table and on the shared screen: the terms, and who has come. */

import words from "#words/tournament";
import { colourOf } from "../felt/badge";
import { differences } from "../felt/differences";
import { nameplate } from "../felt/name";
import { isRoom, SEATS } from "../felt/scene";
import { moneyIn } from "../platform/money";
import type { View } from "../platform/protocol";
import { h } from "../ui/dom";

const say = words.lobby;

export function heading({ tournament, settings, rules }: View) {
  const money = moneyIn(rules.currency);
  const special = differences(rules, settings.differences, settings.bonus_differences).join(" · ");
  const terms = say.terms(money(settings.starting_chips), tournament?.hands);
  return h(
    "hgroup",
    h("h1", tournament?.name ?? words.name),
    h("p", terms),
    special && h("p.house-rules", special),
  );
}

export const roll = ({ seats, you, tournament }: View) =>
  h(
    "div.gathered",
    h(
      "h2.eyebrow",
      tournament && isRoom({ tournament })
        ? (you.seat ? say.yourTable : words.table)(tournament.table)
        : say.seats(seats.length),
    ),
    h(
      "ul.roll",
      seats.map((sitter) =>
        h("li", { "data-own": sitter.seat === you.seat }, h("span.name", nameplate(sitter))),
      ),
    ),
    h(
      "div.stools",
      { "aria-hidden": "true" },
      SEATS.filter((number) => !seats.some(({ seat }) => seat === number)).map((number) =>
        h("span", { "--person": colourOf(number) }),
      ),
    ),
  );
