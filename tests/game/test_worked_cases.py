from itertools import permutations

import pytest

from caribbean_stud import Decision
from caribbean_stud.game.money import dollars
from tests.game.dealing import FLUSH, ROYAL, jackpot_of, played

ROYALS = [ROYAL, "Ah Kh Qh Jh Th", "Ad Kd Qd Jd Td"]
STRAIGHT_FLUSHES = ["2c 3c 4c 5c 6c", "5d 6d 7d 8d 9d"]


@pytest.mark.parametrize(
    ("hand", "dealer", "decision", "coin", "net"),
    [
        ("2c 4d 6h 8s Tc", "Ac Qd 9h 7s 3c", Decision.CALL, False, 10),
        ("As Ks Qs Js Ts", "Ac Qd Jh Tc 9d", Decision.CALL, False, 10),
        ("As Ks Qs Js Ts", "Ac Kd 4h 3c 2d", Decision.CALL, False, 2_010),
        ("Ah Kh 5c 3d 2s", "Ac Kd 4h 3c 2d", Decision.CALL, False, 30),
        ("Kc Kd Kh 2s 2c", "3c 3d 5h 7s 9c", Decision.CALL, False, 150),
        ("8c 8d Ah Qs 3c", "8h 8s Ad 5c 3d", Decision.CALL, False, 30),
        ("9c 9d 4h 4s Ac", "9h 9s 4c 4d Ad", Decision.CALL, False, 0),
        ("7h 7s 2h 2s Ac", "6s 6h 3s 3h As", Decision.CALL, False, 50),
        ("Ac 2d 3h 4s 5c", "2c 3d 4h 5s 6c", Decision.CALL, False, -30),
        ("2h 5h 7h 9h Jh", "Ac Qd 9c 7s 3c", Decision.CALL, True, 59),
        ("2h 5h 7h 9h Jh", "Kc Kd Ks 3c 3d", Decision.CALL, True, 19),
        ("2h 5h 7h 9h Jh", "Ac Qd 9c 7s 3c", Decision.FOLD, True, -11),
    ],
)
def test_a_ten_dollar_ante_nets(hand, dealer, decision, coin, net):
    assert played(decision, hand, dealer, jackpot=coin).net == dollars(net)


@pytest.mark.parametrize(
    ("cents_won", "meter_after"),
    [
        ({ROYAL: 100_000_00}, 10_000),
        (dict.fromkeys(ROYALS[:2], 50_000_00), 10_000),
        (dict.fromkeys(ROYALS, 33_333_33), 10_000),
        (dict.fromkeys(STRAIGHT_FLUSHES, 5_000_00), 90_000),
        ({ROYAL: 90_000_00, STRAIGHT_FLUSHES[0]: 10_000_00}, 10_000),
        ({ROYAL: 100_000_00, FLUSH: 50_00}, 10_000),
        ({FLUSH: 50_00, "2d 5d 7d 9d Kd": 50_00}, 99_900),
    ],
)
def test_a_meter_of_a_hundred_thousand_pays_in_any_seats(cents_won, meter_after):
    for hands in permutations(cents_won):
        showdown = jackpot_of(*hands, meter=100_000)
        assert [seat.prize for seat in showdown.seats.values()] == [cents_won[h] for h in hands]
        assert showdown.meter == dollars(meter_after)
