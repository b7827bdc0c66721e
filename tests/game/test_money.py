import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud.game.currencies import CURRENCIES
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
        ("5k", 500_000),
        ("$1.5K", 150_000),
        ("＄１，０００．５０", 100_050),
    ],
)
def test_dollars_are_read_as_people_type_them(text, cents):
    assert parse_money(text, "USD") == cents


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("is ambiguous", ["12,50", "1,00", "1.000", "1.000,50", "10,0000", "1,00,000"]),
        ("finer than a cent", ["12.505", "0.001"]),
        ("is negative", ["-10", "-$10", "$-10", "−10"]),
        ("is not an amount", ["", "$", ".", "nan", "inf", "1e3", "k", "5k5", "1 000", "10²"]),
        ("is in won, not dollars", ["₩1000", "1000원", "1만원"]),
        ("is in euros, not dollars", ["€10", "10 EUR"]),
        ("is more than", ["1000000000000.01", "9" * 20]),
        ("In a shell", ["00", "0,000", ",000"]),
    ],
)
def test_what_is_doubtful_is_refused_with_its_cause_and_never_rounded(cause, texts):
    for text in texts:
        with refused("bad_money", cause, repr(text)):
            parse_money(text, "USD")


def test_money_is_written_with_cents_only_when_it_has_them():
    assert [format_money(cents, "USD") for cents in (0, 5, 100_000, -1250)] == [
        *("$0", "$0.05", "$1,000", "-$12.50")
    ]
    assert [format_money(cents, "USD", signed=True) for cents in (1000, 0)] == ["+$10", "$0"]


@pytest.mark.parametrize(
    ("currency", "amount", "texts"),
    [
        (
            "KRW",
            5_000,
            ["5000", "₩5,000", "5000원", "5천 원", "5k", "￦５０００", "KRW 5000", "\\5000"],
        ),
        ("KRW", 10_000, ["1만", "만원", "10,000 won"]),
        ("KRW", 15_000, ["1만 5천", "1.5만", "1만5000원"]),
        ("KRW", 350_000_000, ["3억 5천만", "3억5,000만 원"]),
        ("JPY", 500, ["¥500", "500円", "￥500"]),
        ("GBP", 50, ["50p", "£0.50", ".5"]),
        ("EUR", 1_000, ["€10", "10€", "10 euros"]),
        ("HKD", 1_000, ["HK$10", "$10", "hkd 10"]),
    ],
)
def test_each_currency_is_read_as_its_people_type_it(currency, amount, texts):
    assert [parse_money(text, currency) for text in texts] == [amount] * len(texts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("$5", "is in dollars, not won"),
        ("12.5", "finer than a won"),
        ("5.000", "is ambiguous"),
        ("1만5", "is ambiguous after 만"),
        ("1만 50000", "is ambiguous after 만"),
        ("1억 5천", "is ambiguous after 억"),
        ("1만만", "not an amount in won"),
        ("5천 1만 2만", "not an amount in won"),
    ],
)
def test_doubtful_won_are_refused(text, cause):
    with refused("bad_money", cause):
        parse_money(text, "KRW")


def test_yen_and_won_have_no_decimals():
    assert [format_money(5_000, code) for code in CURRENCIES] == [
        *("$50", "€50", "£50", "HK$50", "¥5,000", "₩5,000")
    ]


@given(st.integers(0, MOST_MONEY), st.sampled_from(list(CURRENCIES)))
def test_what_is_written_reads_back(amount, currency):
    assert parse_money(format_money(amount, currency), currency) == amount
