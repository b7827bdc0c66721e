"""What the house can expect to keep: the parts of a sheet that a manager reads."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.exact.analysis import Analysis
from caribbean_stud.odds.hand.long_run import LongRun
from caribbean_stud.odds.hand.traffic import Traffic
from caribbean_stud.odds.sheet.cells import (
    Cell,
    Section,
    amount,
    brief,
    in_words,
    percent,
    rounded,
)

_LONG_RUN_PLACES = 4
"""It is worked out on a grid of meters, so further places would claim too much."""


@dataclass(frozen=True)
class Takings:
    odds: Analysis
    rules: Rules
    ante: int
    traffic: Traffic
    say: Mapping[str, str]

    def summary(self, strategy: str, dealer_cards: int) -> Section:
        odds, say = self.odds, self.say
        rows: list[tuple[str, Cell]] = [
            (say["edge_per_ante"], percent(odds.house_edge, 5)),
            (say["risk"], percent(odds.element_of_risk, 5)),
        ]
        if odds.bonus:
            rows.append((say["bonus_return"], percent(odds.bonus.expected_return, 4)))
        if run := odds.jackpot.long_run:
            rows.append((say["jackpot_return"], _part(run.expected_return)))
            rows.append((say["jackpot_hold"], _part(run.hold)))
        rows.append(self._money("hour", sum(self._holds().values())))
        play = say["best_play"] if strategy == "optimal" else say["named_play"].format(strategy)
        about = [say["summary_terms"].format(self.rules.money(self.ante), play)]
        if dealer_cards > 1:
            about.append(say["cards_known"].format(dealer_cards))
        return self._section("summary", rows, " ".join([*about, self._traffic()]))

    def by_ante(self, analyses: Mapping[int, Analysis]) -> Iterator[Section]:
        say, currency = self.say, self.rules.currency
        rows = [
            [amount(ante, currency), percent(odds.house_edge, 6), percent(odds.element_of_risk, 6)]
            for ante, odds in analyses.items()
        ]
        if rows:
            columns = f"{say['ante']} ({currency})", say["house_edge"], say["risk"]
            yield Section(say["by_ante"], columns, rows, [say["by_ante_note"]])

    def hour(self) -> Section:
        say, holds = self.say, self._holds()
        rows: list[tuple[str, Cell]] = [(say["hands_an_hour"], self.traffic.hands_an_hour)]
        if "from_jackpot" in holds:
            rows.append((say["coins_an_hour"], brief(self.traffic.coins_an_hour, 2)))
        rows += [self._money(name, hold) for name, hold in holds.items()]
        rows.append(self._money("from_all", sum(holds.values())))
        notes = [say["hour_note"], *[say["bonus_left_out"]] * bool(self.odds.bonus)]
        return self._section("hour", rows, " ".join(notes))

    def long_run(self, run: LongRun) -> Section:
        say, meter = self.say, run.average_meter
        rows: list[tuple[str, Cell]] = [
            (say["run_return"], _part(run.expected_return)),
            (say["run_seeding"], _part(run.seeding_cost)),
            (say["run_hold"], _part(run.hold)),
            (say["average_meter"], say["no_level"])
            if meter is None
            else self._money("average_meter", round(meter)),
            (say["largest"], say[run.largest]),
        ]
        if run.coins_between_wins is None:
            rows.append((say["coins_between"], say["never"]))
        else:
            coins = Fraction(run.coins_between_wins)
            rows.append((say["coins_between"], round(coins)))
            rows.append((say["days_between"], rounded(coins / self.traffic.coins_a_day, 1)))
        notes = [say["run_method"], *[say["no_level_note"]] * (meter is None)]
        return self._section("run", rows, " ".join(notes))

    def _holds(self) -> dict[str, int]:
        """For an hour. Each is rounded here, so that those printed add up."""
        traffic = self.traffic
        holds = {"from_game": round(traffic.hands_an_hour * self.ante * self.odds.house_edge)}
        if run := self.odds.jackpot.long_run:
            coins = traffic.coins_an_hour * self.rules.stake
            holds["from_jackpot"] = round(coins * Fraction(run.hold))
        return holds

    def _traffic(self) -> str:
        words = "traffic_with_coins" if self.odds.jackpot.long_run else "traffic"
        traffic = self.traffic
        figures = traffic.players, traffic.rounds, traffic.hours, traffic.coins
        return self.say[words].format(*(in_words(Fraction(each)) for each in figures))

    def _money(self, name: str, money: int) -> tuple[str, Cell]:
        return f"{self.say[name]} ({self.rules.currency})", amount(money, self.rules.currency)

    def _section(self, title: str, rows: list[tuple[str, Cell]], text: str) -> Section:
        return Section(self.say[title], (self.say["measure"], self.say["value"]), rows, [text])


def _part(ratio: float) -> Cell:
    return percent(Fraction(ratio), _LONG_RUN_PLACES)
