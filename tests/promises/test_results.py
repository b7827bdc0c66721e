"""Programs build results too, as in their own tests, and turn them into rows of data."""

from dataclasses import asdict, replace

import pytest

from caribbean_stud import Category, Decision, Hand, Outcome, Settlement, settle
from caribbean_stud.odds import advise, analyze, simulate

FLUSH, FULL_HOUSE = Hand.parse("2h 5h 7h 9h Jh"), Hand.parse("Kc Kd Ks 3c 3d")


def lost_flush():
    return settle(FLUSH, FULL_HOUSE, 1000, Decision.CALL, jackpot=True)


FIELDS_AT_FIRST_RELEASE = {
    "outcome category ante_net call_net coin prize": lost_flush,
    "decision call_value fold_value outcomes forfeited_prize": lambda: advise(FLUSH, "Kc"),
    "deals outcomes house_edge element_of_risk standard_deviation call_rate jackpot": analyze,
    "rounds seats seed house_edge standard_error call_rate outcomes jackpot": lambda: simulate(
        rounds=1000, seed=1, workers=1
    ),
}


@pytest.mark.parametrize(("names", "make"), FIELDS_AT_FIRST_RELEASE.items())
def test_a_result_is_built_from_its_first_fields(names, make):
    result = make()
    fields = {name: getattr(result, name) for name in names.split()}
    assert type(result)(*fields.values()) == type(result)(**fields) == result


def test_a_settlement_is_plain_data():
    amounts = {"ante_net": -1000, "call_net": -2000, "coin": 100, "prize": 5000}
    assert asdict(lost_flush()).items() >= amounts.items()
    assert Settlement(Outcome.LOSE, Category.FLUSH, **amounts).net == 1900
    assert replace(lost_flush(), prize=0).net == -3100
