"""Names: which may be chosen, and how people with like ones are told apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, count

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import SEATS

LONGEST_NAME = 40
NAMELESS = "Guest"

# These reorder the text around a name. Other format characters join scripts and emoji.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode calls these letters or symbols, but each is drawn as a gap: the Hangul fillers, empty
# Braille, the object replacement and the null notehead.
_GAPS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159]")
# Not assigned yet, and reserved to be invisible.
_IGNORABLE = re.compile("[\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")
# Never to be assigned. XML forbids some, so a picture that held one could not be drawn.
_NONCHARACTERS = dict.fromkeys(
    [
        *range(0xFDD0, 0xFDF0),
        *(plane << 16 | end for plane in range(17) for end in (0xFFFE, 0xFFFF)),
    ]
)
# Marks of this combining class and above are accents, which pile up on any letter without end.
_ACCENT_CLASS, _MOST_ACCENTS = 200, 2
_COMPUTER = re.compile("(computer|컴퓨터)[1-7]")
_PLATE_COLUMNS = 12


def clean_name(typed: str) -> str:
    letters = _unstacked(unicodedata.normalize("NFC", typed.translate(_NONCHARACTERS)))
    name = " ".join(_GAPS.sub(" ", letters).split())
    if len(name) > LONGEST_NAME or not _drawn(name):
        raise RuleError("bad_name", f"A name has 1 to {LONGEST_NAME} visible characters.")
    kinds = set(map(unicodedata.category, name))
    if kinds & {"Cc", "Cs"} or _REORDERING.intersection(map(unicodedata.bidirectional, name)):
        raise RuleError("bad_name", "A name cannot hold control characters.")
    return name


@lru_cache(maxsize=4096)
def shown_name(stored: str) -> str:
    """A database may hold names that could not be chosen today."""
    try:
        return clean_name(stored)
    except RuleError:
        return NAMELESS


def computer_name(seat: int) -> str:
    return f"Computer {seat}"


def marks(people: Mapping[str, tuple[str, int]]) -> dict[str, int]:
    """A number for each person, given with name and seat, whose name could pass for another's.

    It is their seat's, unless someone earlier in `people` with a like name has that one.
    """
    looks = {person: _look(name) for person, (name, _) in people.items()}
    alike, spare = Counter(looks.values()), count(len(SEATS) + 1)
    given: dict[tuple[str, int], str] = {}
    for person, (_, seat) in people.items():
        look = looks[person]
        if alike[look] > 1 or _COMPUTER.fullmatch(look):
            given[look, next(spare) if (look, seat) in given else seat] = person
    return {person: mark for (_, mark), person in given.items()}


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    """As much of a name as the smallest plate shows, without what the eye would pass over."""
    letters = _drawn(unicodedata.normalize("NFKC", name).casefold())
    ends = accumulate(1 + (unicodedata.east_asian_width(letter) == "W") for letter in letters)
    return "".join(each for each, end in zip(letters, ends, strict=True) if end <= _PLATE_COLUMNS)


def _unstacked(name: str) -> str:
    """Without the marks that would tower over a line: repeats on a letter, and a third accent."""
    kept, on_letter, accents = [], set[str](), 0
    for each in name:
        if unicodedata.category(each) in ("Mn", "Me"):
            accent = unicodedata.combining(each) >= _ACCENT_CLASS
            if each in on_letter or (accent and accents == _MOST_ACCENTS):
                continue
            on_letter.add(each)
            accents += accent
        elif unicodedata.category(each) != "Cf":
            on_letter, accents = set(), 0
        kept.append(each)
    return "".join(kept)


def _drawn(name: str) -> str:
    """The characters that put ink of their own on the page."""
    inkless = ("Cf", "Mn", "Me", "Zs")
    return "".join(
        letter for letter in _IGNORABLE.sub("", name) if unicodedata.category(letter) not in inkless
    )
