import json
import math
import random
from collections import Counter
from itertools import pairwise, permutations, product
from statistics import NormalDist

import pytest

from caribbean_stud import Hand, Shuffle
from caribbean_stud.game.cards import DECK, names
from tests.game.dealing import DATA, refused

VECTORS = json.loads((DATA / "shuffle-vectors.json").read_text(encoding="utf-8"))
DECKS = 20_000
# By the normal approximation, a fair shuffle passes this on all but one set of seeds in 10,000.
LIMIT = NormalDist().inv_cdf(1 - 1 / 20_000)
HANDS_IN_A_DECK = {
    "high_card": 1_302_540,
    "pair": 1_098_240,
    "two_pair": 123_552,
    "three_of_a_kind": 54_912,
    "straight": 10_200,
    "flush": 5_108,
    "better": 4_408,
}


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_the_vectors_that_the_browser_is_also_held_to(vector):
    seeds = {each["seat"]: each["seed"] for each in vector["seeds"]}
    shuffle = Shuffle(bytes.fromhex(vector["server_seed"]), seeds)
    assert shuffle.commitment == vector["commitment"]
    assert names(shuffle.deck) == vector["deck"].split()


def test_seeds_cannot_be_passed_off_as_one_another():
    alike = [{1: "ab", 2: "c"}, {1: "a", 2: "bc"}, {1: "abc"}, {2: "abc"}, {1: "c", 2: "ab"}]
    assert len({Shuffle(bytes(32), seeds).deck for seeds in alike}) == len(alike)


def test_printing_a_shuffle_keeps_its_secret():
    assert repr(Shuffle(bytes(32), {1: "a"})) == repr(Shuffle(b"s" * 32, {1: "a"}))


@pytest.mark.parametrize(
    ("secret", "seed"),
    [
        (bytes(31), ""),
        ("0" * 32, ""),
        (bytes(32), 7),
        (bytes(32), "x" * 129),
        (bytes(32), "\ud83c"),
    ],
)
def test_a_seed_that_cannot_be_hashed_as_specified_is_refused(secret, seed):
    with refused("bad_seed"):
        Shuffle(secret, {1: seed})


def by_position(decks):
    seen = Counter(cell for deck in decks for cell in enumerate(deck))
    # Each deck is one permutation and not 52 free draws, which widens the sum by 52/51.
    statistic = _chi_square(seen, dict.fromkeys(product(range(52), DECK), len(decks) / 52))
    return _deviations(statistic * 51 / 52, 51 * 51)


def by_neighbour(decks):
    seen = Counter(pair for deck in decks for pair in pairwise(deck))
    statistic = _chi_square(seen, dict.fromkeys(permutations(DECK, 2), len(decks) / 52))
    return _deviations(statistic, 51 * 51)


def by_category(decks):
    """Seat 1 only: the hands of one deck are not independent."""
    held = (Hand(deck[:5]).category for deck in decks)
    seen = Counter(category if category in HANDS_IN_A_DECK else "better" for category in held)
    expected = {name: len(decks) * n / math.comb(52, 5) for name, n in HANDS_IN_A_DECK.items()}
    return _deviations(_chi_square(seen, expected), len(expected) - 1)


def _chi_square(seen, expected):
    return sum((seen[cell] - count) ** 2 / count for cell, count in expected.items())


def _deviations(statistic, freedom):
    """A chi-square statistic as standard deviations of a normal, by Wilson and Hilferty."""
    spread = 2 / (9 * freedom)
    return ((statistic / freedom) ** (1 / 3) - (1 - spread)) / math.sqrt(spread)


@pytest.fixture(scope="module", params=["the server's seed", "one player's seed"])
def honest_decks(request):
    """Counters for seeds: the least random input that the shuffle could be given."""
    if request.param == "the server's seed":
        return [Shuffle(number.to_bytes(32)).deck for number in range(DECKS)]
    return [Shuffle(bytes(32), {3: str(number)}).deck for number in range(DECKS)]


@pytest.mark.parametrize("measure", [by_position, by_neighbour, by_category])
@pytest.mark.long
def test_the_shuffle_is_uniform(honest_decks, measure):
    assert abs(measure(honest_decks)) < LIMIT


def _biased(pick, stop):
    """Fisher-Yates with one slip in it. `pick` chooses the card to swap with the `last`."""
    decks, below = [], random.Random(1).randrange
    for _ in range(DECKS):
        cards = list(DECK)
        for last in range(51, stop, -1):
            other = pick(below, last)
            cards[last], cards[other] = cards[other], cards[last]
        decks.append(cards)
    return decks


@pytest.mark.parametrize(
    ("measure", "pick", "stop"),
    [
        (by_position, lambda below, last: below(256) % (last + 1), 0),
        (by_position, lambda below, last: below(last), 0),
        (by_neighbour, lambda below, last: below(52), 0),
        (by_category, lambda below, last: below(last + 1), 12),
    ],
    ids=["no byte is rejected", "no card stays put", "swaps with any card", "stops early"],
)
@pytest.mark.long
def test_each_measure_fails_a_biased_shuffle(measure, pick, stop):
    assert measure(_biased(pick, stop)) > LIMIT
