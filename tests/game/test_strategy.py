import pytest

from caribbean_stud import Card, Decision, Hand
from caribbean_stud.game.reasons import reason
from caribbean_stud.game.strategy import RULES_OF_THUMB


@pytest.mark.parametrize(
    ("strategy", "up", "calls", "folds"),
    [
        ("pair", "9s", "2c 2d 3h 4s 5c", "Ac Kd Qh Js 9c"),
        ("ace-king", "9s", "Ac Kd 4h 3s 2c", "Ac Qd Jh Ts 9c"),
        ("akj83", "9s", "Ac Kd Jh 8s 3c", "Ac Kd Jh 8s 2c"),
        ("matching-rank", "4s", "Ac Kd 4h 3s 2c", "Ac Kd Qh Js 9c"),
        ("matching-rank", "4s", "2c 2d 3h 6s 5c", "Ac Qd 4h 3s 2c"),
        ("three-rules", "4s", "Ac Kd 4h 3s 2c", "Ac Kd Jh Ts 9c"),
        ("three-rules", "As", "Ac Kd Jh 3s 2c", "Ac Kd Th 9s 8c"),
        ("three-rules", "6s", "Ac Kd Qh 7s 2c", "Ac Kd Qh 5s 2c"),
    ],
)
def test_each_rule_of_thumb_turns_at_its_boundary(strategy, up, calls, folds):
    decide, rank = RULES_OF_THUMB[strategy], Card.parse(up).rank
    assert decide(Hand.parse(calls).ranks, rank)
    assert not decide(Hand.parse(folds).ranks, rank)


@pytest.mark.parametrize(
    ("hand", "up", "best", "ahead", "prize", "why"),
    [
        ("2h 5h 7h 9h Jh", "As", Decision.CALL, True, 5000, "prize"),
        ("2h 5h 7h 9h Jh", "As", Decision.CALL, True, 0, "ahead"),
        ("2c 2d 3h 4s 5c", "As", Decision.CALL, False, 0, "loses_less"),
        ("Ac Kd 4h 3s 2c", "4s", Decision.CALL, False, 0, "holds_up_card"),
        ("Ac Kd Jh 3s 2c", "As", Decision.CALL, False, 0, "queen_or_jack"),
        ("Ac Kd Qh 7s 2c", "6s", Decision.CALL, False, 0, "high_kickers"),
        ("Ac Kd 4h 3s 2c", "9s", Decision.FOLD, False, 0, "weak_ace_king"),
        ("Ac Qd 4h 3s 2c", "9s", Decision.FOLD, False, 0, "below_ace_king"),
        ("Ac Qd 4h 3s 2c", "9s", Decision.FOLD, False, 1, "below_ace_king"),
        ("Ac Kd 4h 3s 2c", "9s", Decision.CALL, False, 0, "exception_call"),
        ("Ac Kd 4h 3s 2c", "4s", Decision.FOLD, False, 0, "exception_fold"),
    ],
)
def test_the_reason_fits_the_hand_and_the_decision(hand, up, best, ahead, prize, why):
    assert reason(Hand.parse(hand), Card.parse(up), best, ahead=ahead, prize=prize) == why
