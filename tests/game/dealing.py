"""Short ways to deal a hand or a table. Antes and meters are given in dollars."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from caribbean_stud import Decision, Hand, Round, RuleError, Rules, Wager, settle
from caribbean_stud.game.money import dollars
from tests.support import deck_of

DATA = Path(__file__).parents[1] / "data"

ACE_KING = "Ac Kd 4h 3c 2d"
ACE_QUEEN = "Ac Qd 9c 7s 3c"
FLUSH = "2h 5h 7h 9h Jh"
ROYAL = "As Ks Qs Js Ts"

# One of each category, weakest first. Each beats ACE_KING and shares no card with it or ACE_QUEEN.
ONE_OF_EACH = {
    "high_card": "Ah Kh 5c 3d 2s",
    "pair": "8c 8d Ah Qs 3d",
    "two_pair": "7h 7d 2h 2s Ad",
    "three_of_a_kind": "6c 6d 6h Ks 2s",
    "straight": "5c 6d 7h 8s 9d",
    "flush": FLUSH,
    "full_house": "Tc Td Th 5s 5c",
    "four_of_a_kind": "Jc Jd Jh Js 2s",
    "straight_flush": "5h 6h 7h 8h 9h",
    "royal_flush": ROYAL,
}


def played(decision, hand, against, ante=10, meter=None, **options):
    meter = None if meter is None else dollars(meter)
    hands = Hand.parse(hand), Hand.parse(against)
    return settle(*hands, dollars(ante), decision, meter=meter, **options)


def called(hand, against, **options):
    return played(Decision.CALL, hand, against, **options)


def folded(hand, against, **options):
    return played(Decision.FOLD, hand, against, **options)


def dealt(*hands, dealer, jackpot=False, **house):
    """A round in which seats 1, 2, … have anted $10."""
    wagers = {seat: Wager(dollars(10), jackpot) for seat, _ in enumerate(hands, start=1)}
    return Round.deal(wagers, deck_of(*hands, dealer=dealer), Rules(**house))


def all_call(round):
    for seat in round.waiting:
        round = round.decide(seat, Decision.CALL)
    return round


def jackpot_of(*hands, meter, **house):
    """The showdown when every hand has paid the coin and called, whatever the dealer holds."""
    return all_call(dealt(*hands, dealer=None, jackpot=True, **house)).finish(dollars(meter))


def prizes(showdown):
    return [seat.prize for seat in showdown.seats.values()]


@contextmanager
def refused(code, *naming):
    """Expect a RuleError with this code, whose message holds each of `naming`."""
    with pytest.raises(RuleError) as caught:
        yield
    assert caught.value.code == code
    for words in naming:
        assert words in str(caught.value)
