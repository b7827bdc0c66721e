"""Showdowns for a trainee dealer, made to order: what is hard to pay is rare at a real table."""

from dataclasses import dataclass, field, replace
from enum import auto
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import ACE, DECK, KING, QUEEN, RANKS, SUITS, Card
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand, Ranks, rate
from caribbean_stud.game.money import Share
from caribbean_stud.game.rules import CALL_ANTES, Rules
from caribbean_stud.game.settlement import Decision, Play, Wager, qualifies
from caribbean_stud.study.lots import Lots

_SEATS = 3
_MOST_STEPS = 45
"""Above the smallest ante."""


class Skill(TextEnum):
    QUALIFYING = auto()
    KICKER = auto()
    PUSH = auto()
    PAYOUT = auto()
    CAP = auto()
    JACKPOT = auto()
    SHARED_JACKPOT = auto()
    BONUS = auto()
    SWAP = auto()


def skills(rules: Rules) -> list[Skill]:
    """Those that these rules call for."""
    needs = {
        Skill.CAP: _capped(rules),
        Skill.JACKPOT: prized(rules),
        Skill.SHARED_JACKPOT: shared(rules),
        Skill.BONUS: bonused(rules),
        Skill.SWAP: rules.swap,
    }
    return [skill for skill in Skill if needs.get(skill, True)]


def showdown(skill: Skill, random: Random, rules: Rules) -> tuple[list[Card], dict[int, Play]]:
    """The dealer's cards, the up card last, and each seat's play."""
    while True:
        try:
            return _DrillStacker(random, rules).deal(skill)
        except RanOut:
            continue


class RanOut(Exception):
    """An earlier hand has a card that this one needs."""


@dataclass
class Stacker:
    """Deals chosen hands out of one deck."""

    random: Random | Lots
    rules: Rules
    left: list[Card] = field(default_factory=lambda: list(DECK))

    def _dealers_ranks(self, skill: Skill) -> Ranks:
        close = [each for each in _ranks(Category.HIGH_CARD) if each[0] == ACE and each[1] >= QUEEN]
        if skill is Skill.QUALIFYING or (skill is Skill.JACKPOT and self.random.random() < 0.5):
            second = self.random.choice([QUEEN, QUEEN, KING])
            return self.random.choice([each for each in close if each[1] == second])
        category = self.random.choice([Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR])
        return self.random.choice([each for each in _ranks(category) if qualifies(each)])

    def _featured(self, skill: Skill, dealers: Ranks) -> list[Play]:
        rules, choice = self.rules, self.random.choice
        match skill:
            case Skill.KICKER:
                alike = choice([2, 3, 4, 4])
                near = [n for n in _ranks(dealers.category) if n[:alike] == dealers[:alike]]
                return [self._play(choice([each for each in near if each != dealers] or near))]
            case Skill.PUSH:
                return [self._play(dealers)]
            case Skill.CAP:
                category = choice(_capped(rules))
                below = (rules.max_payout or 0) // (CALL_ANTES * rules.pays[category])
                least = (below // rules.ante_step + 1) * rules.ante_step
                return [self._play(self._any(category), least)]
            case Skill.JACKPOT:
                return [self._play(self._any(*prized(rules)), coin=True)]
            case Skill.SHARED_JACKPOT:
                both = choice(shared(rules)), choice(shared(rules))
                return [self._play(self._any(each), coin=True) for each in both]
            case Skill.BONUS:
                return [self._play(self._any(*bonused(rules)), bonus=True)]
            case Skill.SWAP:
                return [self._swapped(self._play(self._any(Category.FLUSH), coin=True))]
        return [self._play(self._any(*list(Category)[3:8]))]

    def _play(
        self, ranks: Ranks, least: int = 0, *, coin: bool = False, bonus: bool = False
    ) -> Play:
        wager = self._wager(least, coin=coin, bonus=bonus)
        return Play(self._hand(ranks), wager, Decision.CALL)

    def _wager(self, least: int = 0, *, coin: bool = False, bonus: bool = False) -> Wager:
        rules, random = self.rules, self.random
        antes = range(max(least, rules.min_ante), rules.max_ante + 1, rules.ante_step)
        side = self._bonus() if bonus or random.random() < 0.3 else 0
        return Wager(random.choice(antes[:_MOST_STEPS]), coin, side)

    def _swapped(self, play: Play) -> Play:
        """The hand was made by its draw, which no side bet counts."""
        drawn, discarded = self.random.choice(play.dealt.cards), self.random.choice(self.left)
        self.left.remove(discarded)
        return replace(play, dealt=swapped(play.dealt, drawn, discarded), swap=(discarded, drawn))

    def _bonus(self) -> int:
        bonus = self.rules.bonus
        return min(bonus.min_bet * self.random.randint(1, 9), bonus.max_bet) if bonus else 0

    def _any(self, *categories: Category) -> Ranks:
        return self.random.choice(_ranks(self.random.choice(categories)))

    def _hand(self, ranks: Ranks) -> Hand:
        flushes = Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH
        suits, cards = self.random.sample(SUITS, 1 if ranks.category in flushes else 4), []
        for rank in ranks:
            free = [card for card in self.left if card.rank == rank and card.suit in suits]
            if not free:
                raise RanOut
            cards.append(self.random.choice(free))
            self.left.remove(cards[-1])
        if Hand(cards).category is not ranks.category:
            raise RanOut
        return Hand(cards)


class _DrillStacker(Stacker):
    random: Random

    def deal(self, skill: Skill) -> tuple[list[Card], dict[int, Play]]:
        dealer = self._hand(self._dealers_ranks(skill))
        plays = self._featured(skill, dealer.ranks)
        while len(plays) < _SEATS:
            plays.append(self._play(self._any(*list(Category)[: self.random.randint(2, 7)])))
        self.random.shuffle(plays)
        return self.random.sample(dealer.cards, HAND_SIZE), dict(enumerate(plays, 1))


@cache
def _ranks(category: Category) -> list[Ranks]:
    fives = (n for n in combinations_with_replacement(reversed(RANKS), HAND_SIZE) if n[0] != n[4])
    rated = (rate(n, suited) for n in fives for suited in {False, len(set(n)) == HAND_SIZE})
    return [ranks for ranks in rated if ranks.category is category]


def _capped(rules: Rules) -> list[Category]:
    """The hands whose win the cap can cut."""
    uncapped = {hand: CALL_ANTES * rules.max_ante * pay for hand, pay in rules.pays.items()}
    return [
        hand for hand, won in uncapped.items() if won > rules.call_winnings(hand, rules.max_ante)
    ]


def prized(rules: Rules) -> list[Category]:
    return [hand for hand, n in rules.prizes.items() if (n.of_meter if isinstance(n, Share) else n)]


def shared(rules: Rules) -> list[Category]:
    shares = [hand for hand in prized(rules) if isinstance(rules.prizes[hand], Share)]
    return prized(rules) if rules.share_fixed_prizes else shares


def bonused(rules: Rules) -> list[Category]:
    return [hand for hand, pay in rules.bonus.pays.items() if pay] if rules.bonus else []
