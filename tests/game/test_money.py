import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud.game.money import MOST_MONEY, format_money, parse_money
from tests.game.dealing import refused


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("10", 1000),
        ("$10", 1000),
        (" $ 10\n", 1000),
        ("1,000", 100_000),
        ("$1,234,567.89", 123_456_789),
        ("12.50", 1250),
        ("12.5", 1250),
        ("19.99", 1999),
        (".50", 50),
        ("0", 0),
        ("＄１，０００．５０", 100_050),
    ],
)
def test_dollars_are_read_as_people_type_them(text, cents):
    assert parse_money(text) == cents


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("is ambiguous", ["12,50", "1,00", "1.000", "1.000,50", "10,0000", "1,00,000"]),
        ("finer than a cent", ["12.505", "0.001"]),
        ("is negative", ["-10", "-$10", "$-10", "−10"]),
        ("is not an amount", ["", "$", ".", "nan", "inf", "1e3", "10k", "1 000", "₩1000", "10²"]),
        ("is more than", ["1000000000000.01", "9" * 20]),
        ("In a shell", ["00", "0,000", ",000"]),
    ],
)
def test_what_is_doubtful_is_refused_with_its_cause_and_never_rounded(cause, texts):
    for text in texts:
        with refused("bad_money", cause, repr(text)):
            parse_money(text)


def test_money_is_written_with_cents_only_when_it_has_them():
    assert [format_money(cents) for cents in (0, 5, 100_000, -1250)] == [
        *("$0", "$0.05", "$1,000", "-$12.50")
    ]
    assert [format_money(cents, signed=True) for cents in (1000, 0)] == ["+$10", "$0"]


@given(st.integers(0, MOST_MONEY))
def test_what_is_written_reads_back(cents):
    assert parse_money(format_money(cents)) == cents
