import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud import Card, Category, Hand
from caribbean_stud.game.cards import DECK, names, parse_cards
from tests.game.dealing import refused

SIGNS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}


@pytest.mark.parametrize(
    "text",
    [
        "As Th 2c Qd",
        "as th 2C qD",
        "AS 10H 2C QD",
        "As,10h, 2c ,Qd",
        "As-10h-2c–Qd",
        "As10h2cQd",
        *("(As Th 2c Qd)", "[As Th][2c Qd]", "{ As, Th, 2c, Qd }", "（As）（Th） <2c Qd>"),
        "['As', 'Th', '2c', 'Qd']",
        "A♠ 10♥ 2♣ Q♦",
        "A♤10♡2♧Q♢",
        "A♠\ufe0f 10♥\ufe0f2♣\ufe0e Q♦\ufe0f",
        "Ａｓ\u3000１０ｈ，２ｃ－Ｑｄ",
        "\tAs\xa0Th\r\n2c  Qd\n",
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert names(parse_cards(text)) == ["As", "Th", "2c", "Qd"]


@given(st.lists(st.sampled_from(DECK), unique=True, max_size=7), st.data())
def test_any_mixture_of_spellings_reads_the_same(cards, data):
    def spelled(card):
        rank, suit = str(card)
        ranks = [rank, rank.lower(), rank.replace("T", "10")]
        suits = [suit, suit.upper(), *SIGNS[suit], SIGNS[suit][0] + "\ufe0f"]
        gaps = ["", " ", ",", ", ", "-"]
        text = "".join(data.draw(st.sampled_from(forms)) for forms in (ranks, suits, gaps))
        wide = "".join(chr(ord(sign) + 0xFEE0) if "!" <= sign <= "~" else sign for sign in text)
        return data.draw(st.sampled_from([text, wide]))

    assert parse_cards("".join(map(spelled, cards))) == tuple(cards)


def test_ten_is_never_taken_for_another_rank():
    assert Hand.parse("2d 6s 6c 3d 10c").category is Category.PAIR
    assert Hand.parse("10s Jd Qc 9h Ks").category is Category.STRAIGHT


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        ("As 1h", "'1h'"),
        ("As 11h", "'11h'"),
        ("As 0h", "'0h'"),
        ("As Kx", "'Kx'"),
        ("As K", "'K'"),
        ("A s", "'A'"),
        ("♠A", "'♠A'"),
        ("AsKdZz", "'Zz' in 'AsKdZz'"),
        ("As; Kd", "';' in 'As;'"),
        ("②c", "'②c'"),
        ("As 에이스", "'에이스'"),
        ("As \x1b[2J", r"'\x1b[2J'"),
        ("As " * 1000, "too long"),
    ],
)
def test_anything_else_is_refused_by_the_piece_that_was_not_understood(text, piece):
    with refused("bad_card", piece):
        parse_cards(text)


@pytest.mark.parametrize(("text", "card"), [("Ac Ac Kd 7c 2h", "Ac"), ("10h Kd 7c 2h t♥", "Th")])
def test_a_card_given_twice_is_refused_by_name(text, card):
    with refused("duplicate_card", card):
        Hand.parse(text)


def test_a_card_is_one_rank_and_one_suit():
    assert Card.parse("10♥") == Card(10, "h") == eval(repr(Card(10, "h")))
    with refused("card_count", "not 2"):
        Card.parse("As Kd")
    for rank, suit in ((1, "s"), (15, "s"), ("A", "s"), (2.0, "s"), (2, "S"), (2, "")):
        with refused("bad_card"):
            Card(rank, suit)
