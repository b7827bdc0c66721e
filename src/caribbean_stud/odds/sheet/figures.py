"""A par sheet from an analysis. docs/odds.md defines each term."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.rules import CALL_ANTES, Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.exact.analysis import Analysis
from caribbean_stud.odds.exact.spread import deviation, root
from caribbean_stud.odds.hand.bonus import BonusOdds
from caribbean_stud.odds.hand.frequencies import SIX_CARDS
from caribbean_stud.odds.hand.jackpot import follows_meter
from caribbean_stud.odds.hand.traffic import Traffic
from caribbean_stud.odds.sheet.cells import (
    Cell,
    Section,
    Sheet,
    amount,
    brief,
    percent,
    rounded,
    with_total,
)
from caribbean_stud.odds.sheet.prose import rules_in_words
from caribbean_stud.odds.sheet.takings import Takings
from caribbean_stud.odds.sheet.words import Language, words_in

BAND_HANDS = [10**power for power in range(3, 8)]
DEVIATIONS = {
    90: Fraction("1.644853626951472714863848907992"),
    95: Fraction("1.959963984540054235524594430521"),
}
"""The normal distribution's, to more places than a float has: the largest pays need them."""


class _Line(NamedTuple):
    name: str
    cases: int
    pay: Fraction


def par_sheet(
    odds: Analysis,
    rules: Rules,
    ante: int,
    strategy: str,
    dealer_cards: int = 1,
    language: Language = "en",
    *,
    by_ante: Mapping[int, Analysis] | None = None,
    traffic: Traffic | None = None,
    day: date | None = None,
) -> Sheet:
    """`by_ante` has the same play's analysis at each of the `capped_antes`."""
    say = words_in(language)
    parts = _Parts(odds, rules, say)
    takings, run = Takings(odds, rules, ante, traffic or Traffic(), say), odds.jackpot.long_run
    sections = [
        takings.summary(strategy, dealer_cards),
        Section(say["in_words"], (), (), [*rules_in_words(rules, say)]),
        *takings.by_ante(by_ante or {}),
        takings.hour(),
        *([takings.long_run(run)] if run else ()),
        *parts.game(ante, strategy, dealer_cards),
        *(parts.jackpot() if rules.has_jackpot else ()),
        *(parts.bonus(odds.bonus) if odds.bonus else ()),
        Section(say["rules"], (say["setting"], say["value"]), [*_settings(rules)]),
    ]
    return Sheet(language, say["title"], " ".join(parts.notes()), sections, day)


@dataclass(frozen=True)
class _Parts:
    odds: Analysis
    rules: Rules
    say: Mapping[str, str]

    def notes(self) -> Iterator[str]:
        rules, say = self.rules, self.say
        yield say["note"]
        if follows_meter(rules):
            yield say["long_run"]
        if rules.has_jackpot and self.odds.jackpot.meter < rules.seed:
            yield say["below_seed"].format(seed=rules.money(rules.seed))

    def game(self, ante: int, strategy: str, dealer_cards: int) -> Iterator[Section]:
        odds, say, lines = self.odds, self.say, []
        for line in odds.outcomes:
            about = [line.outcome, line.category, line.swapped and "swapped"]
            lines.append(_Line(", ".join(say[key] for key in about if key), line.deals, line.net))
        wagered = 1 + CALL_ANTES * odds.call_rate + Wager(1).fee(self.rules) * odds.swap_rate
        yield self._measures(
            "game",
            (say["strategy"], say["optimal"] if strategy == "optimal" else strategy),
            (say["dealer_cards"], dealer_cards),
            self._money("ante", ante),
            (say["house_edge"], percent(odds.house_edge)),
            (say["per_ante"], percent(1 - odds.house_edge)),
            (say["per_wagered"], percent(1 - odds.element_of_risk)),
            (say["wagered"], rounded(wagered)),
            *self._spread(lines),
        )
        yield self._outcomes("outcomes", "net", lines)
        sides = [(level, sign) for level in DEVIATIONS for sign in (-1, 1)]
        columns = [f"{level}% {say['low' if sign < 0 else 'high']}" for level, sign in sides]
        rows: list[list[Cell]] = []
        for hands in BAND_HANDS:
            error = _deviation(lines) / root(Fraction(hands))
            ends = (1 - odds.house_edge + sign * DEVIATIONS[level] * error for level, sign in sides)
            rows.append([hands, *map(percent, ends)])
        yield Section(say["bands"], [say["hands"], *columns], rows)

    def jackpot(self) -> Iterator[Section]:
        jackpot, say, deals = self.odds.jackpot, self.say, self.odds.deals
        lines = [
            _Line(
                say[each.category],
                int(each.chance * deals),
                Fraction(each.amount, self.rules.stake),
            )
            for each in jackpot.prizes
        ]
        top, even = max(jackpot.prizes, key=lambda prize: prize.amount), jackpot.break_even_meter
        yield from self._side_bet(
            ("jackpot", "return_at_meter" if follows_meter(self.rules) else "return", "prizes"),
            lines,
            deals,
            self._money("meter", jackpot.meter),
            (say["cycle"], brief(1 / top.chance) if top.chance else say["never"]),
            (say["break_even"], say["never"]) if even is None else self._money("break_even", even),
        )

    def bonus(self, bonus: BonusOdds) -> Iterator[Section]:
        lines = [_Line(self.say[n.category], n.sets, Fraction(1 + n.pays)) for n in bonus.lines]
        yield from self._side_bet(("bonus", "return", "bonus_pays"), lines, SIX_CARDS.total())

    def _side_bet(
        self, words: tuple[str, str, str], wins: list[_Line], cases: int, *more: tuple[str, Cell]
    ) -> Iterator[Section]:
        lines = [*wins, _Line(self.say["nothing"], cases - sum(n.cases for n in wins), Fraction(0))]
        title, label, pays = words
        returned = self.say[label], percent(Fraction(sum(n.cases * n.pay for n in lines), cases))
        yield self._measures(title, returned, *self._spread(lines), *more)
        yield self._outcomes(pays, "returned", lines)

    def _spread(self, lines: Sequence[_Line]) -> list[tuple[str, Cell]]:
        hits = Fraction(sum(n.cases for n in lines if n.pay > 0), sum(n.cases for n in lines))
        return [
            (self.say["hits"], percent(hits)),
            (self.say["deviation"], rounded(_deviation(lines))),
            (self.say["volatility"], rounded(DEVIATIONS[90] * _deviation(lines))),
        ]

    def _outcomes(self, title: str, pay: str, lines: Sequence[_Line]) -> Section:
        say, cases = self.say, sum(line.cases for line in lines)
        *chances, whole = with_total([Fraction(line.cases, cases) for line in lines])
        *shares, total = with_total([line.pay * line.cases / cases for line in lines])
        rows: list[list[Cell]] = [
            [line.name[0].upper() + line.name[1:], line.cases, chance, brief(line.pay), share]
            for line, chance, share in zip(lines, chances, shares, strict=True)
        ]
        columns = [say[key] for key in ("outcome", "count", "chance", pay, "share")]
        return Section(say[title], columns, [*rows, [say["total"], cases, whole, "", total]])

    def _measures(self, title: str, *rows: tuple[str, Cell]) -> Section:
        return Section(self.say[title], (self.say["measure"], self.say["value"]), rows)

    def _money(self, name: str, money: int) -> tuple[str, Cell]:
        return f"{self.say[name]} ({self.rules.currency})", amount(money, self.rules.currency)


def _deviation(lines: Sequence[_Line]) -> Fraction:
    return deviation([(line.pay, line.cases) for line in lines])


def _settings(rules: Rules) -> Iterator[tuple[str, Cell]]:
    def flat(section: Mapping[str, Any], path: str) -> Iterator[tuple[str, Cell]]:
        for key, value in section.items():
            if isinstance(value, dict):
                yield from flat(value, f"{path}{key}.")
            else:
                yield path + key, str(value).lower() if isinstance(value, bool) else value

    return flat(tomllib.loads(format_rules(rules), parse_float=Decimal), "")
