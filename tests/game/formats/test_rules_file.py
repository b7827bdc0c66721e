import json
import re
from dataclasses import fields
from fractions import Fraction

import pytest
from hypothesis import given

from caribbean_stud import Bonus, Rules, Share, Swap
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.formats.rules_json import rules_from_json, rules_to_json
from tests.game.dealing import refused
from tests.game.generated import any_table_rules, house_rules

FILE = """\
# 금요일 밤의 규칙
[limits]
min_ante = 10
max_ante = 1000
max_payout = 5000

[pays]
royal_flush = 200

[jackpot]
stake = 2.50
seed = 25000
contribution = "71.5%"
pays_after_fold = true
share_fixed_prizes = true

[jackpot.prizes]
straight_flush = "15%"
four_of_a_kind = 500
flush = 0
"""
RULES = Rules(
    min_ante=10_00,
    max_ante=1_000_00,
    max_payout=5_000_00,
    pays={"royal_flush": 200},
    stake=2_50,
    seed=25_000_00,
    contribution=Fraction("0.715"),
    pays_after_fold=True,
    share_fixed_prizes=True,
    prizes={"straight_flush": Share(Fraction("0.15")), "four_of_a_kind": 500_00, "flush": 0},
)
OTHER_TABLE = """
currency = "krw"
[limits]
ante_step = 1000
starting_chips = "100만"
[jackpot]
enabled = false
[Bonus]
min_bet = "₩1,000"
max_bet = "100k"
[bonus.pays]
"Three of a kind" = "8배"
[swap]
"""
OTHER_RULES = Rules(
    currency="KRW",
    min_ante=1_000,  # the standard ₩500, moved in to the step
    ante_step=1_000,
    starting_chips=1_000_000,
    jackpot_enabled=False,
    bonus=Bonus(min_bet=1_000, max_bet=100_000, pays={"three_of_a_kind": 8}),
    swap=Swap(fee=1),
)


def test_every_house_rule_is_read_from_the_file():
    assert Rules.parse(FILE) == RULES
    assert Rules.parse(OTHER_TABLE) == OTHER_RULES
    for name in (each.name for each in fields(Rules)):
        assert {getattr(RULES, name), getattr(OTHER_RULES, name)} != {getattr(Rules(), name)}


def test_what_a_file_leaves_out_is_standard():
    assert Rules.parse("") == Rules.parse("[limits]\n[pays]") == Rules()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_byte_order_mark_and_any_line_ends_read_the_same(encoding, line_end):
    saved = FILE.replace("\n", line_end).encode(encoding)
    assert Rules.parse(saved) == Rules.parse(saved.decode()) == RULES


@pytest.mark.parametrize(
    ("clean", "forms"),
    [
        ("royal_flush", ['"Royal Flush"', "ROYAL_FLUSH", "royal-flush", '" royal  flush "']),
        ("= 200", ['= "200 to 1"', '= "200:1"', '= "200 : 1"', '= "200-TO-1"', "= 200.0"]),
        ("= 200", ['= "200/1"', '= "200-1"', '= "201 for 1"', '= "201-FOR-1"', '= "200대1"']),
        ("royal_flush", ['"로열 플러시"', '"로얄스트레이트플러쉬"', '"로티플"']),
        ("four_of_a_kind", ['"포카드"', '"포 카드"']),
        ("= 25000", ['= "$25,000"', "= 25_000", "= 25000.00", "＝\u3000２５０００"]),
        ('"71.5%"', ['"71.50 %"', "'71.5％'"]),
        ("= true", ['= "True"']),
        ("flush = 0", ['flush = "0%"', 'flush = "$0"']),
        ("[jackpot]", ["[Jackpot]", "[ JACKPOT ]"]),
    ],
)
def test_keys_and_values_are_read_as_people_type_them(clean, forms):
    assert clean in FILE
    for form in forms:
        assert Rules.parse(FILE.replace(clean, form)) == RULES


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("[limits]\nmin_anti = 5", "min_ante."),
        ("[pays]\nfullhouse = 8", "full_house."),
        ('[pays]\n"One Pair" = 1', "is pair."),
        ("[jackpot]\nmeter = 5", "is seed."),
        ("[limit]", "limits."),
        ("max_ante = 100", "max_ante under [limits]"),
        ("[jackpot]\nmax_payout = 5", "max_payout under [limits]"),
        ("[prizes]", "prizes under [jackpot]"),
        ('[pays]\n"풀하우수" = 8', "is full_house."),
        ("[jackpot]\nflush = 60", "flush under [jackpot.prizes]"),
        ("[limits]\nmax_bet = 60", "is max_ante."),
    ],
)
def test_an_unknown_key_is_refused_with_the_nearest_known_one(text, nearest):
    with refused("unknown_key", nearest):
        Rules.parse(text)


@pytest.mark.parametrize(
    ("text", "code", "naming"),
    [
        ("[limits]\nmin_ante = 50\nmax_ante = 20", "bad_rules", "min_ante ($50) is above max_ante"),
        ("[pays]\nflush = 5\nFlush = 6", "bad_rules", "pays.flush is set twice"),
        ("[pays]\nflush = 5\n[Pays]\nflush = 6", "bad_rules", "pays.flush is set twice"),
        ("[pays]\nflush = 5\nflush = 6", "bad_rules", "Line 3, 'flush = 6', sets something"),
        ("[pays]\nflush = 5 to 1\n", "bad_rules", "Line 2, 'flush = 5 to 1', is not valid"),
        ("[jackpot]\nseed = 10,000", "bad_rules", 'seed = "$10,000"'),
        ("[jackpot]\ncontribution = “70%”", "bad_rules", "straight quotes"),
        ('[pays]\nflush = "3:2"', "bad_pay", "pays.flush: '3:2'"),
        ('[pays]\nflush = "5 for 2"', "bad_pay", "pays.flush"),
        ('[pays]\nflush = "0 for 1"', "bad_pay", "pays.flush"),
        ('[pays]\nflush = "5x"', "bad_pay", "if it counts the stake"),
        ('[bonus.pays]\nflush = "1 for 1"', "bad_pay", "only returns the stake"),
        ('[pays]\nflush = 5\n"플러시" = 6', "bad_rules", "pays.flush is set twice"),
        ('[pays]\nflush = "5 to -1"', "bad_pay", "pays.flush"),
        ("[pays]\nflush = 5.5", "bad_pay", "pays.flush"),
        ("[pays]\nflush = true", "bad_pay", "pays.flush"),
        ("[pays]\nflush = [5]", "bad_rules", "pays.flush"),
        ("pays = 5", "bad_rules", "write [pays]"),
        ("[jackpot]\nseed = 10.000", "bad_money", "jackpot.seed: '10.000' is ambiguous"),
        ("[jackpot]\nseed = inf", "bad_money", "jackpot.seed"),
        ("[jackpot]\nstake = 0.005", "bad_money", "finer than a cent"),
        ("[jackpot]\ncontribution = 70", "bad_percent", '"70%"'),
        ('[jackpot.prizes]\nflush = "101%"', "bad_percent", "jackpot.prizes.flush"),
        ("[jackpot]\npays_after_fold = 1", "bad_rules", "neither true nor false"),
    ],
)
def test_a_doubtful_or_contradictory_setting_is_refused_by_name(text, code, naming):
    with refused(code, naming):
        Rules.parse(text)


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-16-le"])
def test_a_file_that_is_not_utf8_is_refused_with_what_to_do(encoding):
    with refused("not_utf8", "Save it as UTF-8"):
        Rules.parse(FILE.encode(encoding))


@pytest.mark.parametrize(
    "text",
    ["#" * 70_000, "a" + ".a" * 30_000 + " = 1", "a = " + "[" * 30_000, "a = " + "9" * 30_000],
    ids=["long", "dotted", "nested", "digits"],
)
def test_an_outsized_file_is_refused(text):
    with refused("bad_rules"):
        Rules.parse(text)


def test_the_printed_file_names_every_setting():
    everything = Rules(bonus=Bonus(), swap=Swap())
    keys = set(re.findall(r"^(?:# )?(\w+) = ", format_rules(everything), re.MULTILINE))
    names = {each.name for part in (Rules, Bonus, Swap) for each in fields(part)}
    sections = {"pays", "prizes", "bonus", "swap", "jackpot_enabled"}
    assert keys == names - sections | {"enabled", *Rules().pays}


@given(house_rules | any_table_rules)
def test_any_rules_read_back_from_their_file_and_from_their_json(rules):
    assert Rules.parse(format_rules(rules)) == rules
    assert rules_from_json(Rules, json.loads(json.dumps(rules_to_json(rules)))) == rules


@pytest.mark.parametrize(
    ("text", "code", "naming"),
    [
        ('currency = "CHF"', "bad_currency", "currency: 'CHF'"),
        ('[limits]\ncurrency = "KRW"', "unknown_key", "currency before any section"),
        ('currency = "KRW"\n[limits]\nmin_ante = "$5"', "bad_money", "in dollars, not won"),
        ("[limits]\nmin_ante = 5\nante_step = 2", "bad_rules", "min_ante must be a multiple of $2"),
        ("[limits]\nante_step = 0", "bad_money", "ante_step"),
        ("[limits]\nstarting_chips = 0", "bad_money", "starting_chips"),
        ("[bonus]\nmin_bet = 200", "bad_rules", "min_bet ($200) is above max_bet ($100)"),
        ("[bonus.pays]\nflush = 1.5", "bad_pay", "bonus.pays.flush"),
        ("[swap]\nfee = 11", "bad_rules", "0 to 10 antes"),
        ("[swap]\nfee = 0.5", "bad_rules", "swap.fee"),
        ("swap = true", "bad_rules", "write [swap]"),
    ],
)
def test_a_bad_rule_of_another_table_is_refused_by_name(text, code, naming):
    with refused(code, naming):
        Rules.parse(text)
