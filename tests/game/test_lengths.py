from fractions import Fraction

import pytest

from caribbean_stud.game.counts import parse_count, parse_hours, parse_length
from tests.game.dealing import refused


@pytest.mark.parametrize(
    ("minutes", "texts"),
    [
        (90, ["1:30", "01:30", "90 min", "90mins.", "1h30", "1h 30m", "1.5 Hours", "１：３０"]),
        (90, ["1 hour and 30 minutes", "1 hr, 30 min", "90분", "1시간 반", "한 시간 삼십 분"]),
        (120, ["2 hrs", "2h", "2:00", "2시간", "두 시간"]),
        (30, ["0:30", ".5h", "반 시간", "30분"]),
        (65, ["1h05", "1h 5m", "1시간 5분"]),
        (720, ["열두 시간"]),
    ],
)
def test_a_time_is_read_as_people_type_it_whichever_unit_is_chosen(minutes, texts):
    for text in texts:
        assert parse_hours(text) == Fraction(minutes, 60)
        assert parse_length(text) == parse_length(text, in_hours=True) == -(-minutes * 50 // 60)


def test_only_a_bare_number_follows_the_chosen_unit():
    texts = ["3", "90m", "200 hands", "2백 판"]
    assert [parse_length(text) for text in texts] == [3, 90_000_000, 200, 200]
    assert [parse_length(text, in_hours=True) for text in texts] == [150, 75, 200, 200]
    assert parse_count("1천만") == 10**7
    with refused("bad_count", "is not a count"):
        parse_length("2.5")


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("two digits", ["1:5", "1h5"]),
        ("under 60, after whole hours", ["1h 90m", "1.5h30", "반 시간 반"]),
        ("follow a point", ["2,5", "2,5 hours"]),
        ("is not a length of time", ["", "반", "h", "1:75", "3시", "2-3 hours", "-1h", "이삼분"]),
    ],
)
def test_a_doubtful_time_is_refused_with_its_cause(cause, texts):
    for text in texts:
        with refused("bad_count", cause):
            parse_hours(text)
