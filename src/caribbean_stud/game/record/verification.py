"""Checking a record, by playing its round again."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from caribbean_stud.game.cards import BY_NAME, Card, names
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.formats.rules_json import rules_from_json
from caribbean_stud.game.record.reading import read_record
from caribbean_stud.game.record.writing import write_record
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.shuffle import Shuffle

_ABOUT_CARDS = ("cards", "category", "qualifies", "discarded", "drawn", "bonus_category")


@dataclass(frozen=True, slots=True)
class Mismatch:
    check: str
    """`commitment`, `deck`, `hands` or `payouts`."""
    message: str


@dataclass(frozen=True, slots=True)
class Verification:
    """True when the record holds; otherwise `mismatches` names what does not."""

    mismatches: tuple[Mismatch, ...]

    @property
    def ok(self) -> bool:
        return not self.mismatches

    def __bool__(self) -> bool:
        return self.ok


def verify(record: Mapping[str, Any] | str | bytes) -> Verification:
    """Replay a round's record, given as a mapping or as its JSON, from its seeds and decisions."""
    stated = read_record(record)
    try:
        return Verification(tuple(_mismatches(stated)))
    except RuleError as error:
        raise RuleError("bad_record", f"This record cannot be replayed. {error}") from None


def _mismatches(stated: Mapping[str, Any]) -> Iterator[Mismatch]:
    seats = {seat["seat"]: seat for seat in stated["seats"]}
    seeds = {number: seat["seed"] for number, seat in seats.items()}
    shuffle = Shuffle(bytes.fromhex(stated["server_seed"]), seeds)
    if stated["commitment"] != shuffle.commitment:
        yield Mismatch("commitment", "The commitment is not the hash of the server seed.")
    deck = shuffle.deck
    if stated["deck"] != names(deck):
        yield Mismatch("deck", "The deck is not the one that the seeds give.")
        # Go on with the stated deck, so that a changed seed is not named again in every hand.
        if sorted(stated["deck"]) == sorted(BY_NAME):
            deck = tuple(BY_NAME[name] for name in stated["deck"])

    wagers = {
        number: Wager(seat["ante"], seat["jackpot"], seat["bonus"])
        for number, seat in seats.items()
    }
    round = Round(wagers, deck, rules_from_json(Rules, stated["rules"]))
    for number, seat in seats.items():
        try:
            round.rules.check_ante(seat["ante"])
            round.rules.check_bonus(seat["bonus"])
        except RuleError as error:
            yield Mismatch("payouts", f"Seat {number}: {error}")
        if seat["discarded"] is not None:
            round = round.swap(number, Card.parse(seat["discarded"]))
        chosen = round.decide(number, seat["decision"])
        round = round.time_out(number) if seat["automatic"] else chosen
    meter = stated["meter_before"]
    replayed = write_record(round, shuffle, meter, round.finish(meter))

    yield from _compare("Dealer", stated["dealer"], replayed["dealer"])
    for seat in replayed["seats"]:
        yield from _compare(f"Seat {seat['seat']}", seats[seat["seat"]], seat)
    yield from _compare(
        "Jackpot", stated, {key: replayed[key] for key in ("meter_after", "reseed")}
    )


def _compare(who: str, stated: Mapping[str, Any], true: Mapping[str, Any]) -> Iterator[Mismatch]:
    for key, value in true.items():
        if stated[key] != value:
            check = "hands" if key in _ABOUT_CARDS else "payouts"
            should, given = _shown(value), _shown(stated[key])
            yield Mismatch(check, f"{who}: {key} should be {should}, not {given}.")


def _shown(value: object) -> str:
    if isinstance(value, bool | None):
        return json.dumps(value)
    return quoted(" ".join(value) if isinstance(value, list) else value)
