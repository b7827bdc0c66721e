"""A table played for many rounds, for what counting cannot give."""

from dataclasses import dataclass

from numpy.random import SeedSequence

from caribbean_stud.game.errors import require_type
from caribbean_stud.game.integers import plain
from caribbean_stud.game.rules import STANDARD, USUAL_ANTE, Rules
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.exact.analysis import Line, outcome_lines
from caribbean_stud.odds.hand.payoffs import checked_meter
from caribbean_stud.odds.simulation.estimate import Estimate
from caribbean_stud.odds.simulation.meter import STRETCHES, JackpotRun, Meter
from caribbean_stud.odds.simulation.runs import (
    MOST_ROUNDS,
    Progress,
    checked_seed,
    checked_workers,
    in_pieces,
    whole,
)
from caribbean_stud.odds.simulation.table import NO_ROUNDS, Table, Tally
from caribbean_stud.odds.strategies import OPTIMAL

USUAL_ROUNDS = 10**7


@dataclass(frozen=True, slots=True)
class Simulation:
    rounds: int
    seats: int
    seed: int
    house_edge: float
    """The average loss on a hand, in antes, without the side bets."""
    standard_error: float
    call_rate: Estimate
    outcomes: tuple[Line, ...]
    """The hands as they fell."""
    jackpot: JackpotRun | None
    swap_rate: Estimate
    bonus_return: Estimate | None


def simulate(
    rules: Rules = STANDARD,
    rounds: int = USUAL_ROUNDS,
    *,
    seed: int | None = None,
    seats: int = 1,
    strategy: str | Strategy = OPTIMAL,
    share_cards: bool = False,
    ante: int = USUAL_ANTE,
    jackpot: bool = False,
    meter: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
    bonus: int = 0,
) -> Simulation:
    """Deal every round from a fresh deck. A seed gives one result, whatever the workers.

    With `share_cards` the seats see each other's hands. With `jackpot` they all drop the coin, and
    the meter runs from `meter`, by default its seed. `bonus` is what each bets on the 5+1 bonus.
    """
    rounds = whole("rounds", rounds, 1, MOST_ROUNDS)
    seed, workers = checked_seed(seed), checked_workers(workers)
    require_type("jackpot", jackpot, bool, "True or False")
    ante, bonus = plain(ante), plain(bonus)
    table = Table(rules, seats, strategy, share_cards, ante, bonus)
    meter = checked_meter(rules, meter)
    live = Meter(rules, meter, table.seats) if jackpot and rules.has_jackpot else None

    def work(seed: SeedSequence, size: int) -> tuple[int, Tally, tuple[Array, Array] | None]:
        played = table.play(seed, size)
        return size, table.tally(played), live.notable(played.as_dealt) if live else None

    pieces = min(rounds, STRETCHES * -(-rounds // (STRETCHES * table.rounds_at_a_time)))
    total, played = NO_ROUNDS, 0
    for piece, (size, tally, notable) in enumerate(in_pieces(work, rounds, pieces, seed, workers)):
        total, played = total + tally, played + size
        if live and notable:
            live.run(piece * STRETCHES // pieces, size, *notable)
        if progress:
            progress(played)

    edge = table.house_edge(total)
    return Simulation(
        rounds=rounds,
        seats=table.seats,
        seed=seed,
        house_edge=edge.value,
        standard_error=edge.standard_error,
        call_rate=table.call_rate(total),
        outcomes=outcome_lines(table.by_outcome(total), rules, ante),
        jackpot=live.summary() if live else None,
        swap_rate=table.swap_rate(total),
        bonus_return=table.bonus_return(total) if bonus else None,
    )
