"""Who wins, and how much."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import auto

from caribbean_stud.game.bets.jackpot import pay_jackpot
from caribbean_stud.game.bets.results import SettledBet, Spot
from caribbean_stud.game.cards import distinct
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.hands import Category, Hand, Ranks
from caribbean_stud.game.money import DOLLAR, require_cents
from caribbean_stud.game.rules import CALL_ANTES, STANDARD, Rules, require_rules

WEAKEST_QUALIFIER = Hand.parse("Ac Kd 4h 3c 2d")


class Decision(TextEnum):
    CALL = auto()
    FOLD = auto()

    @classmethod
    def _missing_(cls, value: object) -> Decision:
        raise RuleError("bad_decision", f"A decision is call or fold, not {quoted(value)}.")


class Outcome(TextEnum):
    WIN = auto()
    LOSE = auto()
    PUSH = auto()
    NO_QUALIFY = auto()
    FOLD = auto()


@dataclass(frozen=True, slots=True)
class Wager:
    """What a player puts up before the deal: an ante in cents, and perhaps the jackpot coin."""

    ante: int
    jackpot: bool = False

    def __post_init__(self) -> None:
        require_cents("The ante", self.ante, least=1)
        require_type("jackpot", self.jackpot, bool, "True or False")

    @property
    def call(self) -> int:
        return CALL_ANTES * self.ante

    def coin(self, rules: Rules = STANDARD) -> int:
        return rules.stake if self.jackpot else 0

    def cost(self, rules: Rules = STANDARD) -> int:
        """What a player must have to bet: nobody is dealt a hand that they cannot call."""
        return self.ante + self.call + self.coin(rules)


@dataclass(frozen=True, slots=True)
class Settlement:
    """One seat's result, in cents."""

    outcome: Outcome
    category: Category
    bets: tuple[SettledBet, ...]
    """Those that were made."""

    @property
    def net(self) -> int:
        return sum(bet.net for bet in self.bets)

    @property
    def ante_net(self) -> int:
        return self._on(Spot.ANTE).net

    @property
    def call_net(self) -> int:
        return self._on(Spot.CALL).net

    @property
    def coin(self) -> int:
        return self._on(Spot.JACKPOT).staked

    @property
    def prize(self) -> int:
        return self._on(Spot.JACKPOT).returned

    def _on(self, spot: Spot) -> SettledBet:
        for bet in self.bets:
            if bet.spot is spot:
                return bet
        return SettledBet(spot, 0, 0)

    def __repr__(self) -> str:
        shown = ("outcome", "category", "ante_net", "call_net", "coin", "prize")
        return f"Settlement({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


@dataclass(frozen=True, slots=True)
class Play:
    hand: Hand
    wager: Wager
    decision: Decision


@dataclass(frozen=True, slots=True)
class Showdown:
    """A settled round. `meter` is after the prizes and after `reseed`, which the house added."""

    dealer: Hand
    seats: Mapping[int, Settlement]
    meter: int
    reseed: int

    @property
    def dealer_qualifies(self) -> bool:
        return qualifies(self.dealer)


def largest_ante(chips: int, rules: Rules) -> int:
    """The most that the table takes and `chips` cover along with its call, or 0 for none."""
    most = min(rules.max_ante, chips // (1 + CALL_ANTES) // DOLLAR * DOLLAR)
    return most if most >= rules.min_ante else 0


def qualifies(dealer: Hand | Ranks) -> bool:
    return dealer.strength >= WEAKEST_QUALIFIER.strength


def outcome(hand: Hand, dealer: Hand, decision: Decision) -> Outcome:
    if decision is Decision.FOLD:
        return Outcome.FOLD
    if not qualifies(dealer):
        return Outcome.NO_QUALIFY
    if hand.strength == dealer.strength:
        return Outcome.PUSH
    return Outcome.WIN if hand.strength > dealer.strength else Outcome.LOSE


def winnings(result: Outcome, category: Category, ante: int, rules: Rules) -> tuple[int, int]:
    """What an outcome wins or loses on the ante, and on the call."""
    match result:
        case Outcome.WIN:
            return ante, rules.call_winnings(category, ante)
        case Outcome.NO_QUALIFY:
            return ante, 0
        case Outcome.PUSH:
            return 0, 0
        case Outcome.FOLD:
            return -ante, 0
        case Outcome.LOSE:
            return -ante, -CALL_ANTES * ante


def claims_jackpot(wager: Wager, decision: Decision, rules: Rules) -> bool:
    """Whether a hand is checked for a prize. A folded one is collected unopened."""
    return wager.jackpot and (decision is Decision.CALL or rules.pays_after_fold)


def settle_table(plays: Mapping[int, Play], dealer: Hand, meter: int, rules: Rules) -> Showdown:
    """Settle every seat of one round, with `meter` on the meter at that moment."""
    distinct([*(card for play in plays.values() for card in play.hand), *dealer])
    require_cents("The meter", meter)
    claims = {
        seat: play.hand.category
        for seat, play in plays.items()
        if claims_jackpot(play.wager, play.decision, rules)
    }
    payout = pay_jackpot(claims, meter, rules)
    seats = {
        seat: _settle_seat(play, dealer, payout.prizes.get(seat, 0), rules)
        for seat, play in sorted(plays.items())
    }
    return Showdown(dealer, seats, payout.meter, payout.reseed)


def _settle_seat(play: Play, dealer: Hand, prize: int, rules: Rules) -> Settlement:
    wager, category = play.wager, play.hand.category
    result = outcome(play.hand, dealer, play.decision)
    on_ante, on_call = winnings(result, category, wager.ante, rules)
    bets = [SettledBet(Spot.ANTE, wager.ante, wager.ante + on_ante)]
    if play.decision is Decision.CALL:
        bets.append(SettledBet(Spot.CALL, wager.call, wager.call + on_call))
    if wager.jackpot:
        bets.append(SettledBet(Spot.JACKPOT, rules.stake, prize))
    return Settlement(result, category, tuple(bets))


def settle(
    hand: Hand,
    dealer: Hand,
    ante: int,
    decision: Decision,
    *,
    jackpot: bool = False,
    meter: int | None = None,
    rules: Rules = STANDARD,
) -> Settlement:
    """Settle one hand against the dealer's, at any ante. The meter defaults to its seed."""
    require_type("The player's hand", hand, Hand, "a Hand, from Hand.parse")
    require_type("The dealer's hand", dealer, Hand, "a Hand, from Hand.parse")
    require_rules(rules)
    play = Play(hand, Wager(ante, jackpot), Decision(decision))
    return settle_table({1: play}, dealer, rules.seed if meter is None else meter, rules).seats[1]
