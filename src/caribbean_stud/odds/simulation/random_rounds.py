"""Dealing and playing rounds by the million.

Rounds are dealt a block at a time with a row for each card, so that the processor works on many
rounds at once. The first five rows are the dealer's, the up card last, and then five for each seat.
"""

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.odds.compiler import Array, inlined, kernel
from caribbean_stud.odds.exact.sweep import EVERY_CASE
from caribbean_stud.odds.hand.payoffs import FOLD, LOSE, NO_QUALIFY, OUTCOMES, PUSH, WIN
from caribbean_stud.odds.ladder import RANK_KEYS, ladder

UP_CARD = 4

_GENERATORS = 64
_BLOCK = 4 * _GENERATORS  # each generator's 64 bits draw a card in four rounds
_COLUMNS = len(OUTCOMES)

# A hand is the sum of its cards' keys: its ranks below, and four bits above to count each suit.
_CARD_KEYS = (RANK_KEYS[:, None] + (1 << 32 + 4 * np.arange(4))).ravel()
_THREE_OF_EACH, _EIGHT_OF_ANY = 0x3333 << 32, 0x8888 << 32


def deal(seed: SeedSequence, rounds: int, seats: int) -> tuple[Array, Array]:
    """The cards by hand, card and round, and the levels by hand and round. The dealer is first."""
    cards = np.empty((5 * (seats + 1), rounds), np.uint8)
    levels = np.empty((seats + 1, rounds), np.uint16)
    _deal(_generators(seed), _CARD_KEYS, ladder().levels, cards, levels)
    return cards.reshape(seats + 1, 5, rounds), levels


def play(seed: SeedSequence, rounds: int, seats: int, calls: Array) -> Array:
    """By seat and round, the results of the cards that `deal` gives.

    `calls` has, by level and the up card's rank, a bit for each suit case that is called.
    """
    rungs, results = ladder(), np.empty((seats, rounds), np.uint8)
    firsts = (rungs.categories * _COLUMNS).astype(np.uint8)
    _play(
        _generators(seed), _CARD_KEYS, rungs.levels, rungs.first_qualifier, firsts, calls, results
    )
    return results


def best_of_six(cards: Array, seats: int) -> Array:
    """By seat and round of a `deal`: the category of the best five of a hand and the up card."""
    own, up = _CARD_KEYS[cards[1 : 1 + seats]], _CARD_KEYS[cards[0, UP_CARD]]
    six, best = own.sum(axis=1) + up + _THREE_OF_EACH, np.zeros(own[:, 0].shape, np.uint16)
    for left_out in (up, *own.transpose(1, 0, 2)):
        five = six - left_out
        suited = (five & _EIGHT_OF_ANY != 0).view(np.uint8)
        np.maximum(best, ladder().levels[suited, five.astype(np.uint32)], out=best)
    categories: Array = ladder().categories.astype(np.uint8)[best]
    return categories


def _generators(seed: SeedSequence) -> Array:
    state = seed.generate_state(4 * _GENERATORS, np.uint64)
    return state.reshape(4, _GENERATORS)


@kernel
def _deal(state: Array, keys: Array, level_of: Array, cards: Array, levels: Array) -> None:
    block, words = np.empty((len(cards), _BLOCK), np.uint8), np.empty(_GENERATORS, np.uint64)
    read = np.empty((len(levels), _BLOCK), np.uint16)
    for start in range(0, cards.shape[1], _BLOCK):
        _shuffle(state, words, block)
        _read(block, keys, level_of, read)
        for turn in range(min(_BLOCK, cards.shape[1] - start)):
            for card in range(len(cards)):
                cards[card, start + turn] = block[card, turn]
                levels[card // 5, start + turn] = read[card // 5, turn]


@kernel
def _play(
    state: Array,
    keys: Array,
    level_of: Array,
    first_qualifier: int,
    firsts: Array,
    calls: Array,
    results: Array,
) -> None:
    seats, rounds = results.shape
    block, words = np.empty((5 * (seats + 1), _BLOCK), np.uint8), np.empty(_GENERATORS, np.uint64)
    levels, outcomes = np.empty((seats + 1, _BLOCK), np.uint16), np.empty(_BLOCK, np.uint8)
    for start in range(0, rounds, _BLOCK):
        _shuffle(state, words, block)
        _read(block, keys, level_of, levels)
        for hand in range(1, seats + 1):
            for turn in range(_BLOCK):
                player, dealer = levels[hand, turn], levels[0, turn]
                outcome = WIN if player > dealer else LOSE if player < dealer else PUSH
                outcomes[turn] = outcome if dealer >= first_qualifier else NO_QUALIFY
            written = results[hand - 1, start:]
            for turn in range(min(_BLOCK, rounds - start)):
                player = levels[hand, turn]
                cases = calls[player, block[UP_CARD, turn] >> np.uint8(2)]
                # Rarely, the suits decide. `&` makes one foreseeable branch where `and` makes two.
                if (cases != 0) & (cases != EVERY_CASE):
                    cases >>= _suit_case(block, hand, turn)
                # Arithmetic, since the processor could not foresee a branch here.
                written[turn] = firsts[player] + FOLD + (cases & 1) * (outcomes[turn] - FOLD)


@inlined
def _shuffle(state: Array, words: Array, block: Array) -> None:
    """Fill each column of `block` with the top of a freshly shuffled deck."""
    numbers = words.view(np.uint16)
    for card in range(len(block)):
        # Which of the cards left comes next. A few 16-bit numbers would favour some (Lemire's
        # test finds them), and then the row is drawn again.
        left = np.uint16(52 - card)
        least, unfair = np.uint16(65536 % left), True
        while unfair:
            _advance(state, words)
            unfair = False
            for turn in range(_BLOCK):
                block[card, turn] = np.uint32(numbers[turn]) * np.uint32(left) >> np.uint32(16)
                unfair |= bool(np.uint16(numbers[turn] * left) < least)
    # From places among the cards left to places in the deck: step over each earlier card.
    for earlier in range(len(block) - 2, -1, -1):
        for later in range(earlier + 1, len(block)):
            for turn in range(_BLOCK):
                block[later, turn] += block[later, turn] >= block[earlier, turn]


@inlined
def _advance(state: Array, words: Array) -> None:
    """One step of each SFC64 generator. NumPy's own cannot run side by side."""
    for each in range(_GENERATORS):
        a, b, c, count = state[0, each], state[1, each], state[2, each], state[3, each]
        words[each] = word = a + b + count
        state[0, each] = b ^ b >> np.uint64(11)
        state[1, each] = c + (c << np.uint64(3))
        state[2, each] = (c << np.uint64(24) | c >> np.uint64(40)) + word
        state[3, each] = count + np.uint64(1)


@inlined
def _read(block: Array, keys: Array, level_of: Array, levels: Array) -> None:
    for hand in range(len(levels)):
        cards = block[5 * hand :]
        for turn in range(_BLOCK):
            key = _THREE_OF_EACH
            for card in range(5):
                key += keys[cards[card, turn]]
            levels[hand, turn] = level_of[np.uint8(key & _EIGHT_OF_ANY != 0), np.uint32(key)]


@inlined
def _suit_case(block: Array, hand: int, turn: int) -> int:
    """A bit for each of the hand's different ranks, lowest first: is it held in the up suit?"""
    held = in_suit = 0
    for card in block[5 * hand : 5 * hand + 5, turn]:
        held |= 1 << card // 4
        in_suit |= (card % 4 == block[UP_CARD, turn] % 4) << card // 4
    case = 0
    for rank in range(12, -1, -1):
        case = case << (held >> rank & 1) | in_suit >> rank & 1
    return case
