"""The committed shuffle. docs/fairness.md is its specification."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from caribbean_stud.game.cards import DECK, Card
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.integers import plain
from caribbean_stud.game.rules import SEATS

SERVER_SEED_BYTES = 32
LONGEST_SEED = 128
_SCHEME = "caribbean-stud/shuffle/1"


@dataclass(frozen=True, slots=True)
class Shuffle:
    """A deck order fixed by the house's 32 secret bytes and the players' seeds, by seat."""

    server_seed: bytes = field(repr=False)
    seeds: Mapping[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.server_seed, bytes) or len(self.server_seed) != SERVER_SEED_BYTES:
            raise RuleError("bad_seed", f"The server seed is {SERVER_SEED_BYTES} bytes.")
        require_type("The seeds", self.seeds, Mapping, "a mapping by seat, like {1: 'lucky'}")
        for seat, seed in self.seeds.items():
            require_seat(seat)
            require_seed(seed)
        # A copy, or a later change to the caller's mapping would change the deck.
        object.__setattr__(self, "seeds", {plain(seat): seed for seat, seed in self.seeds.items()})

    @property
    def commitment(self) -> str:
        """What the house publishes before any bet, so that it cannot change its seed after."""
        return hashlib.sha256(self.server_seed).hexdigest()

    @property
    def deck(self) -> tuple[Card, ...]:
        cards, stream = list(DECK), self._stream()
        for last in range(len(cards) - 1, 0, -1):
            choices = last + 1
            # Bytes past the last whole multiple would favour the first cards.
            pick = next(byte for byte in stream if byte < 256 - 256 % choices) % choices
            cards[last], cards[pick] = cards[pick], cards[last]
        return tuple(cards)

    def _stream(self) -> Iterator[int]:
        message = _field(_SCHEME) + b"".join(
            _number(seat) + _field(seed) for seat, seed in sorted(self.seeds.items()) if seed
        )
        for block in count():
            yield from hmac.digest(self.server_seed, message + _number(block), "sha256")


def require_seat(seat: object) -> None:
    if type(plain(seat)) is not int or seat not in SEATS:
        raise RuleError(
            "no_such_seat", f"Seats are numbered 1 to {len(SEATS)}, not {quoted(seat)}."
        )


def require_seed(seed: object) -> None:
    # Half of a surrogate pair is valid JSON, but has no UTF-8 to hash.
    if not isinstance(seed, str) or any("\ud800" <= letter <= "\udfff" for letter in seed):
        raise RuleError("bad_seed", "A player's seed is text.")
    if len(seed) > LONGEST_SEED:
        raise RuleError("bad_seed", f"A player's seed is at most {LONGEST_SEED} characters.")


def _number(value: int) -> bytes:
    return value.to_bytes(4, "big")


def _field(text: str) -> bytes:
    encoded = text.encode()
    return _number(len(encoded)) + encoded
