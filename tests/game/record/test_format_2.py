"""The record that is written today, which holds any table's round."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud import Round, Shuffle, Wager, verify
from caribbean_stud.game.record.reading import upgraded
from caribbean_stud.game.record.writing import write_record
from tests.game.dealing import DATA, refused
from tests.game.forging import replaced
from tests.game.generated import rounds_at_any_table

RECORD = json.loads((DATA / "record-format-2.json").read_bytes())
SHUFFLE = Shuffle(bytes(32))


def test_the_vector_verifies_for_ever():
    assert verify(RECORD).ok


def test_the_vector_follows_the_manual():
    """Worked from docs/fairness.md, without the game's code."""
    fee, pays = RECORD["rules"]["swap"]["fee"], RECORD["rules"]["bonus"]["pays"]
    for seat in RECORD["seats"]:
        swapped, pay = seat["discarded"] is not None, pays.get(seat["bonus_category"], 0)
        assert seat["drawn"] == (RECORD["deck"][39 + seat["seat"]] if swapped else None)
        assert seat["fee"] == fee * seat["ante"] * swapped
        assert seat["bonus_net"] == seat["bonus"] * (pay or -1)
        won = sum(seat[key] for key in ("ante_net", "call_net", "prize", "bonus_net"))
        assert seat["net"] == won - seat["coin"] - seat["fee"]
    assert {seat["bonus_net"] > 0 for seat in RECORD["seats"]} == {True, False}
    assert {seat["fee"] > 0 for seat in RECORD["seats"]} == {True, False}


def test_a_plain_dollar_round_is_in_format_2_too():
    round = Round.deal({1: Wager(1000)}, SHUFFLE.deck).time_out(1)
    record = write_record(round, SHUFFLE, 0, round.finish(0))
    assert record["format"] == 2
    assert record["rules"].keys() == RECORD["rules"].keys()
    assert record["seats"][0].keys() == RECORD["seats"][0].keys()


@given(rounds_at_any_table(decks=st.just(SHUFFLE.deck)))
def test_any_round_verifies_and_reads_back_as_its_bets(round):
    meter = round.rules.seed
    showdown = round.finish(meter)
    record = json.loads(json.dumps(write_record(round, SHUFFLE, meter, showdown)))
    assert verify(record).ok
    for seat in upgraded(record)["seats"]:
        result = showdown.seats[seat["seat"]]
        assert seat["bets"] == [
            {"spot": bet.spot, "staked": bet.staked, "returned": bet.returned}
            for bet in result.bets
        ]
        # Nobody loses more than was set aside.
        assert -result.net <= round.wagers[seat["seat"]].cost(round.rules)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("bonus", 2_000),
        ("bonus_net", 1),
        ("bonus_category", "royal_flush"),
        ("discarded", None),
        ("drawn", RECORD["deck"][51]),
        ("fee", 0),
    ],
)
def test_a_forged_bonus_or_swap_does_not_pass(key, value):
    assert not verify(replaced(RECORD, ("seats", 0, key), value)).ok


def test_nor_does_a_discard_that_was_never_held():
    with refused("bad_record", "is not in the hand"):
        verify(replaced(RECORD, ("seats", 0, "discarded"), RECORD["dealer"]["cards"][0]))


@pytest.mark.parametrize("part", ["bonus", "swap"])
def test_an_unknown_rule_inside_either_is_refused(part):
    rules = {**RECORD["rules"], part: {**RECORD["rules"][part], "twice": True}}
    with refused("bad_record", f"record.rules.{part} has 'twice'"):
        verify({**RECORD, "rules": rules})


def test_it_cannot_pass_as_format_1():
    with refused("bad_record", "a rule that this version cannot check"):
        verify({**RECORD, "format": 1})
