import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud import Shuffle, verify
from caribbean_stud.game.record.writing import write_record
from tests.game.dealing import ACE_KING, DATA, ROYAL, all_call, dealt, refused
from tests.game.forging import at, leaves, replaced
from tests.game.generated import meters, rounds, wagers_by_seat

SAVED = (DATA / "record-format-1.json").read_bytes()
RECORD = json.loads(SAVED)


def mismatches(record):
    return [(each.check, each.message) for each in verify(record).mismatches]


def forged(path):
    """The record with one value changed to another that could have stood there."""
    value = at(RECORD, path)
    if isinstance(value, bool):
        return replaced(RECORD, path, not value)
    if isinstance(value, int):
        return replaced(RECORD, path, value + 100)
    others = {
        "server_seed": "0" * 64,
        "decision": "call" if value == "fold" else "fold",
        "category": "straight",
        "outcome": "push",
    }
    return replaced(RECORD, path, others.get(path[-1], "Qs" if value == "3c" else "3c"))


def test_a_record_of_the_first_format_verifies_for_ever():
    """The file is frozen. If this fails, mend the code."""
    assert RECORD["commitment"].startswith("76ee5afab30a73fb")
    assert verify(SAVED).mismatches == ()
    assert verify(SAVED).ok is bool(verify(SAVED)) is True


@given(st.binary(min_size=32, max_size=32), meters, st.data())
def test_any_honest_round_verifies(secret, meter, data):
    wagers = data.draw(wagers_by_seat)
    shuffle = Shuffle(secret, {seat: data.draw(st.text(max_size=8)) for seat in wagers})
    round = data.draw(rounds(decks=st.just(shuffle.deck), wagers=st.just(wagers)))
    assert verify(json.dumps(write_record(round, shuffle, meter, round.finish(meter)))).ok


CHECK_OF = {
    **dict.fromkeys(["commitment", "server_seed"], "commitment"),
    **dict.fromkeys(["deck", "seed"], "deck"),
    **dict.fromkeys(["cards", "category", "qualifies"], "hands"),
    **dict.fromkeys(["meter_before", "meter_after", "reseed", "ante", "jackpot"], "payouts"),
    **dict.fromkeys(["decision", "outcome", "ante_net", "call_net", "coin"], "payouts"),
    **dict.fromkeys(["prize", "net"], "payouts"),
}


def field_of(path):
    return next(key for key in reversed(path) if isinstance(key, str))


def test_every_field_of_a_record_is_forged_below_or_is_only_a_label():
    named = {field_of(path) for path in leaves(RECORD) if path[0] != "rules"}
    assert named == {*CHECK_OF, "seat", "automatic", "format", "table", "round"}


@pytest.mark.parametrize("field", CHECK_OF)
def test_a_forged_value_fails_its_check_wherever_it_stands(field):
    paths = [path for path in leaves(RECORD) if path[0] != "rules" and field_of(path) == field]
    assert paths
    for path in paths:
        verdict = verify(forged(path))
        assert not verdict, path
        assert verdict.mismatches[0].check == CHECK_OF[field], path


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["min_ante"], 600),
        (["max_ante"], 4900),
        (["max_payout"], None),
        (["stake"], 200),
        (["seed"], 2_000_000),
        (["pays", "pair"], 2),
        (["prizes", "flush"], "1%"),
    ],
)
def test_a_forged_rule_that_bore_on_the_round_fails_the_payouts(path, value):
    found = mismatches(replaced(RECORD, ["rules", *path], value))
    assert {check for check, _ in found} == {"payouts"}


def test_a_mismatch_names_the_seat_the_field_and_both_values():
    assert mismatches(replaced(RECORD, ["seats", 1, "prize"], 500)) == [
        ("payouts", "Seat 2: prize should be 5000, not 500.")
    ]
    assert mismatches(replaced(RECORD, ["dealer", "cards", 0], "Qs")) == [
        ("hands", "Dealer: cards should be 'Kh 2s 5h Ah 6c', not 'Qs 2s 5h Ah 6c'.")
    ]


def test_a_changed_seed_is_named_once_and_not_again_in_every_hand():
    assert mismatches(replaced(RECORD, ["seats", 1, "seed"], "불운")) == [
        ("deck", "The deck is not the one that the seeds give.")
    ]


def test_a_player_moved_to_another_seat_or_left_out_is_caught():
    assert mismatches(replaced(RECORD, ["seats", 2, "seat"], 3))[0][0] == "hands"
    assert mismatches({**RECORD, "seats": RECORD["seats"][1:]})[0][0] == "deck"


def test_a_time_out_that_the_rules_would_not_have_made_is_caught():
    assert mismatches(replaced(RECORD, ["seats", 2, "automatic"], True))[0] == (
        "payouts",
        "Seat 4: decision should be 'call', not 'fold'.",
    )


def test_a_stacked_deck_is_caught_though_every_payout_agrees_with_it():
    shuffle = Shuffle(bytes(32))
    round = all_call(dealt(ROYAL, dealer=ACE_KING))
    record = write_record(round, shuffle, 1_000_000, round.finish(1_000_000))
    assert [check for check, _ in mismatches(record)] == ["deck"]


@pytest.mark.parametrize(
    "saved",
    [
        SAVED.decode(),
        "\ufeff" + SAVED.decode(),
        SAVED.decode().encode("utf-8-sig"),
        SAVED.decode().encode("utf-16"),
        SAVED.replace(b"\n", b"\r\n"),
        json.dumps(RECORD, sort_keys=True),
        json.loads(SAVED, parse_int=float),
        {**RECORD, "seats": RECORD["seats"][::-1], "note": "mine"},
    ],
    ids=["text", "marked text", "marked", "utf-16", "crlf", "escaped", "floats", "rearranged"],
)
def test_a_record_verifies_however_it_was_saved(saved):
    assert verify(saved).ok


@pytest.mark.parametrize(
    ("record", "naming"),
    [
        (b"", "empty"),
        (SAVED[:500], "not JSON"),
        ('{"code": "not_found"}', "not a round record"),
        (SAVED.replace(b'"reseed": 0', b'"reseed": 1, "reseed": 0'), "'reseed' twice"),
        (b" " * 70_000 + SAVED, "at most 64 KB"),
        ("[" * 60_000, "too deeply nested"),
        ({**RECORD, "format": 3}, "format 3; this version reads up to 2"),
        ({**RECORD, "format": "1"}, "record.format must be a whole number"),
        ({**RECORD, "dealer": {}}, "record.dealer.cards is missing"),
        ({**RECORD, "server_seed": "oops"}, "record.server_seed"),
        (replaced(RECORD, ["rules", "swap_fee"], 1), "'swap_fee', a rule that"),
        (replaced(RECORD, ["rules", "pays", "five_aces"], 9), "record.rules.pays has 'five_aces'"),
        ({**RECORD, "rules": {}}, "record.rules.min_ante is missing"),
        ({**RECORD, "seats": []}, "record.seats"),
        ({**RECORD, "seats": RECORD["seats"] * 2}, "different seats"),
        (replaced(RECORD, ["seats", 0, "seat"], 8), "from 1 to 7"),
        (replaced(RECORD, ["seats", 1, "net"], 22400.5), "record.seats[1].net must be a whole"),
        (replaced(RECORD, ["seats", 1, "decision"], "CALL"), "record.seats[1].decision"),
        (replaced(RECORD, ["seats", 1, "ante"], -1), "cannot be replayed"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_is_not_a_record_is_refused_with_the_cause(record, naming):
    with refused("bad_record", naming):
        verify(record)


def test_a_record_saved_in_a_legacy_encoding_is_refused_with_what_to_do():
    with refused("not_utf8", "Save it as UTF-8"):
        verify(SAVED.decode().encode("cp949", "replace"))
