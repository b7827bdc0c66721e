"""Whole rounds for a dealer's exam: up to seven seats, with folds, and sometimes a fault."""

from dataclasses import replace
from enum import auto
from typing import NamedTuple

from caribbean_stud.game import strategy
from caribbean_stud.game.cards import Card
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.hands import HAND_SIZE, Hand
from caribbean_stud.game.money import MOST_MONEY
from caribbean_stud.game.rules import SEATS, Rules
from caribbean_stud.game.settlement import Decision, Play
from caribbean_stud.study.lots import Lots
from caribbean_stud.study.showdowns import RanOut, Skill, Stacker, bonused, prized


class Duty(TextEnum):
    """The skills that only a whole round calls for."""

    FOLDS = auto()
    FAULTS = auto()


class Fault(TextEnum):
    WRONG_CALL = auto()
    ANTE_LIMITS = auto()
    BONUS_LIMITS = auto()
    NO_LIGHT = auto()


class WholeRound(NamedTuple):
    dealer: list[Card]
    """The up card is last."""
    plays: dict[int, Play]
    faulty: int | None
    """The seat with the fault."""


def faults(rules: Rules) -> list[Fault]:
    """Those that can happen under these rules."""
    needs = {
        Fault.ANTE_LIMITS: _wrong_antes(rules),
        Fault.BONUS_LIMITS: _wrong_bonuses(rules),
        Fault.NO_LIGHT: prized(rules),
    }
    return [fault for fault in Fault if needs.get(fault, True)]


def whole_round(skill: Skill | Duty, fault: Fault | None, lots: Lots, rules: Rules) -> WholeRound:
    """A `Wager` cannot hold a wrong call, so that fault only picks its seat."""
    while True:
        try:
            return _TableStacker(lots, rules).lay(skill, fault)
        except RanOut:
            continue


class _TableStacker(Stacker):
    def lay(self, skill: Skill | Duty, fault: Fault | None) -> WholeRound:
        random, featured = self.random, skill if isinstance(skill, Skill) else Skill.PAYOUT
        # As with a jackpot, the dealer may or may not qualify unless the skill depends on it.
        depends = skill in (Skill.QUALIFYING, Skill.KICKER, Skill.PUSH, Skill.PAYOUT, Skill.CAP)
        dealer = self._hand(self._dealers_ranks(featured if depends else Skill.JACKPOT))
        plays = self._featured(featured, dealer.ranks)
        if skill is Duty.FOLDS or random.random() < 0.1:
            plays.append(self._rash_fold())
        planted = [self._faulty(fault)] if fault else []
        size = min(random.randint(4, 8), len(SEATS))
        while len(plays) + len(planted) < size:
            plays.append(self._ordinary())
        seats = random.sample(SEATS, size)
        seated = zip(seats, [*planted, *map(self._lit, plays)], strict=True)
        cards = random.sample(dealer.cards, HAND_SIZE)
        return WholeRound(cards, dict(sorted(seated)), seats[0] if fault else None)

    def _ordinary(self) -> Play:
        """The best of a few deals, so that there is more to pay than at a real table."""
        random = self.random
        deals = [random.sample(self.left, HAND_SIZE) for _ in range(random.choice([1, 1, 3, 12]))]
        hand = max(map(Hand, deals), key=lambda each: each.strength)
        self.left = [card for card in self.left if card not in hand.cards]
        calls = strategy.ace_king(hand.ranks, 0) or random.random() < 0.15
        wager = self._wager(coin=random.random() < 0.4)
        return Play(hand, wager, Decision.CALL if calls else Decision.FOLD)

    def _rash_fold(self) -> Play:
        """Of a hand that a side bet pays, where there is one."""
        paid = [*sorted(prized(self.rules))[:1], *sorted(bonused(self.rules))[:2]]
        play = self._play(self._any(*paid), bonus=True) if paid else self._ordinary()
        return replace(play, decision=Decision.FOLD)

    def _faulty(self, fault: Fault) -> Play:
        if fault is Fault.NO_LIGHT:
            return self._play(self._any(*sorted(prized(self.rules))[:3]))
        play = self._lit(self._ordinary())
        wager = play.wager
        if fault is Fault.ANTE_LIMITS:
            wager = replace(wager, ante=self.random.choice(_wrong_antes(self.rules)))
        if fault is Fault.BONUS_LIMITS:
            wager = replace(wager, bonus=self.random.choice(_wrong_bonuses(self.rules)))
        return Play(play.dealt, wager, Decision.CALL)

    def _lit(self, play: Play) -> Play:
        """A jackpot hand lacks its light only where that is the fault."""
        if play.dealt.category not in prized(self.rules):
            return play
        return replace(play, wager=replace(play.wager, jackpot=True))


def _wrong_antes(rules: Rules) -> list[int]:
    return _just_outside(rules.min_ante, rules.max_ante, rules.ante_step)


def _wrong_bonuses(rules: Rules) -> list[int]:
    bonus = rules.bonus
    return _just_outside(bonus.min_bet, bonus.max_bet, rules.ante_step) if bonus else []


def _just_outside(least: int, most: int, step: int) -> list[int]:
    near = least - step, least - 2 * step, most + 5 * step, most + 25 * step
    return [amount for amount in near if 0 < amount <= MOST_MONEY]
