"""Every name draws something, and is told apart from the others at its table."""

from unicodedata import normalize

import pytest
from sqlalchemy import update

from caribbean_stud import RuleError
from caribbean_stud.casino.names import clean_name, marks
from caribbean_stud.casino.storage import schema
from tests.casino.guests import Guest, party

BLANKS = ["\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\u0301", "\ufe0f", "\u034f", "\U000e0041"]


@pytest.mark.parametrize("name", [*BLANKS, "\u3164 \u200d\u2800", "\U000e0f00"], ids=ascii)
def test_a_name_that_draws_nothing_is_refused(name):
    with pytest.raises(RuleError) as refusal:
        clean_name(name)
    assert refusal.value.code == "bad_name"


def test_gaps_cannot_push_a_name_off_its_plate():
    assert clean_name("\u3164" * 38 + "민아") == "민아"


def test_one_that_is_already_stored_shows_as_something(open_casino):
    casino = open_casino()
    [guest] = party(casino, 1)
    with casino.database.writing() as db:
        db.execute(update(schema.players).values(name="\u3164"))
    assert guest.seat(1)["name"] == guest.you["name"] == "Guest"


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("김민수", "김민수", True),
        ("Mina", "ｍｉ\u200dna", True),
        ("The Great Gambler 1", "The Great Gambler 2", True),
        ("느긋한 거북이 하나", "느긋한 거북이 둘", True),
        ("Lucky Parrot", "Lucky Turtle", False),
        ("느긋한 거북이", "느긋한 갈매기", False),
    ],
)
def test_names_that_a_plate_would_show_alike_get_their_seats_numbers(one, other, alike):
    assert marks({"a": (one, 2), "b": (other, 5)}) == ({"a": 2, "b": 5} if alike else {})


@pytest.mark.parametrize("name", ["Computer 3", "컴퓨터 3"])
def test_nobody_passes_for_a_computer_player(name):
    assert marks({"a": (name, 1)}) == {"a": 1}


def test_a_namesake_who_had_the_same_seat_is_told_apart_too(open_casino):
    casino = open_casino()
    first = Guest(casino, name="김민수")
    second = Guest(casino, first.table, "김민수")
    for guest in (first, second):
        guest.send("sit", seat=1)
        guest.bet()
        guest.send("fold")
        if guest is first:
            guest.send("leave")
    standings = casino.standings(first.table, second.id)["players"]
    assert {each["you"]: each["mark"] for each in standings} == {True: 1, False: 8}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Mina\uffff", "Mina"),
        ("\ufffeMi\ufdd0na\U0010ffff", "Mina"),
        ("x" + "\u0301" * 30, "x\u0301"),
        ("x\u0300\u0301\u0302\u0303q\u0302", "x\u0300\u0301q\u0302"),
        ("x\u0300\u200d\u0301\u200d\u0302", "x\u0300\u200d\u0301\u200d"),
        ("\u0e01" + "\u0e47\u0e49" * 15, "\u0e01\u0e47\u0e49"),
    ],
    ids=ascii,
)
def test_what_cannot_be_drawn_on_one_line_is_dropped(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    "name", ["Nguyễn Thị", "น้ำผึ้ง", "श्रीमती", "བསྒྲུབས", "مُحَمَّد", "1️⃣ ❤️‍🔥"], ids=ascii
)
def test_the_marks_that_a_script_needs_are_kept(name):
    assert clean_name(name) == normalize("NFC", name)
