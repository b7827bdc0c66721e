import json
import re
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.money import MOST_MONEY, format_money, parse_money
from tests.game.dealing import refused
from tests.js.node import in_node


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
        ("1.125k", 112_500),
        ("$1M", 100_000_000),
        ("$2.5 million", 250_000_000),
        ("US$5", 500),
        ("$5 USD", 500),
        ("오백 달러", 50_000),
        ("＄１，０００．５０", 100_050),
    ],
)
def test_dollars_are_read_as_people_type_them(text, cents):
    assert parse_money(text, "USD") == cents


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("is ambiguous", ["12,50", "1,00", "1.000", "1.000,50", "10,0000", "1,00,000"]),
        ("finer than a cent", ["12.505", "0.001", "1.125", "1.000001k"]),
        ("is negative", ["-10", "-$10", "$-10", "−10"]),
        ("is not an amount", ["", "$", ".", "nan", "inf", "1e3", "k", "5k5", "1 000", "10²"]),
        ("is in won, not dollars", ["₩1000", "1000원", "1만원"]),
        ("is in euros, not dollars", ["€10", "10 EUR"]),
        ("is in pounds, not dollars", ["50p", "£5"]),
        ("is in Australian dollars, not US dollars", ["A$5", "$5 AUD", "5 호주 달러"]),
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
        ("KRW", 3_000_000, ["3백만원", "삼백만 원", "300만", "3M won", "3,000천원"]),
        ("KRW", 1_500, ["1천5백원", "천오백원", "1천 500", "₩1,500원"]),
        ("KRW", 120_000_000, ["1억 2천만", "일억이천만원", "1.2억"]),
        ("KRW", 11_250, ["1.125만", "만 천이백오십"]),
        ("JPY", 15_000, ["1万5千円"]),
        ("AUD", 500, ["A$5", "$5", "AU$5", "AUD $5", "5 dollars", "5 Australian dollars"]),
        ("CAD", 500, ["C$5", "CA$5", "$5 CAD", "5 캐나다 달러"]),
        ("MOP", 100_000_000, ["MOP$1M", "1m mop", "$1,000,000", "백만 파타카"]),
        ("MYR", 550, ["RM5.50", "rm 5.5", "5.50 ringgit"]),
        ("NZD", 500, ["NZ$5", "$5"]),
        ("PHP", 50_000, ["₱500", "P500", "PHP 500", "500 pesos", "오백 페소"]),
        ("SGD", 500, ["S$5", "SG$5", "5달러"]),
        ("GBP", 150, ["150p"]),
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
        ("만오", "is ambiguous after 만"),
        ("1천5", "is ambiguous after 천"),
        ("이삼만원", "not an amount in won"),
        ("삼백천", "not an amount in won"),
        ("1만만", "not an amount in won"),
        ("5천 1만 2만", "not an amount in won"),
    ],
)
def test_doubtful_won_are_refused(text, cause):
    with refused("bad_money", cause):
        parse_money(text, "KRW")


def test_each_currency_has_its_own_sign_and_yen_and_won_have_no_decimals():
    assert [format_money(5_000, code) for code in CURRENCIES] == [
        *("$50", "€50", "£50", "HK$50", "¥5,000", "₩5,000"),
        *("A$50", "C$50", "MOP$50", "RM50", "NZ$50", "₱50", "S$50"),
    ]


def test_no_currency_is_taken_for_another():
    for ours, theirs in permutations(CURRENCIES, 2):
        sign = "US$" if theirs == "USD" else CURRENCIES[theirs].sign
        for text in (f"{sign}5", f"5 {theirs}"):
            with refused("bad_money", f"{CURRENCIES[theirs].name}, not"):
                parse_money(text, ours)
    with refused("bad_money", "is in US dollars, not Australian dollars", "A$1,000"):
        parse_money("US$5", "AUD")


def in_korean(number, digits):
    """As it is said, with no 일 before 십, 백 or 천."""
    for worth, mark in ((10**8, "억"), (10**4, "만"), (1_000, "천"), (100, "백"), (10, "십")):
        many, rest = divmod(number, worth)
        if many:
            said = "" if many == 1 and worth < 10**4 else in_korean(many, digits)
            return said + mark + in_korean(rest, digits)
    return digits[number - 1] if number else ""


@given(st.integers(1, 10**11), st.sampled_from(["123456789", "일이삼사오육칠팔구"]))
def test_won_in_korean_are_read_rightly_or_called_ambiguous(amount, digits):
    text = in_korean(amount, digits) + "원"
    if re.search(f"[천만][{digits}][만억원]|억[^만]+원", text):
        with refused("bad_money", "is ambiguous after"):
            parse_money(text, "KRW")
    else:
        assert parse_money(text, "KRW") == amount


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_pages_write_every_currency_as_python_does(language):
    script = """
        import { CURRENCIES, moneyIn } from "./client/platform/money";
        const written = CURRENCIES.map((code) => given.map(moneyIn(code).signed));
        console.log(JSON.stringify(written).replaceAll("−", "-"));
    """
    amounts = [0, 5, 100_000, -1_250, MOST_MONEY]
    assert json.loads(in_node(script, amounts, language=language)) == [
        [format_money(amount, code, signed=True) for amount in amounts] for code in CURRENCIES
    ]


@given(st.integers(0, MOST_MONEY), st.sampled_from(list(CURRENCIES)))
def test_what_is_written_reads_back(amount, currency):
    assert parse_money(format_money(amount, currency), currency) == amount
