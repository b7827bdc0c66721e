"""What to say of a key that is out of place in a rules file, so that doing it mends the file."""

import difflib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from caribbean_stud.game.errors import quoted
from caribbean_stud.game.formats.hand_names import KOREAN_HANDS

# By spelling alone, the nearest key to each of these is another hand or setting, or none.
_OTHER_NAMES = {
    "no_pair": "high_card",
    "ace_king": "high_card",
    "one_pair": "pair",
    "1_pair": "pair",
    "2_pair": "two_pair",
    "3_of_a_kind": "three_of_a_kind",
    "trips": "three_of_a_kind",
    "quads": "four_of_a_kind",
    "coin": "stake",
    "meter": "seed",
    "cap": "max_payout",
    "min_bet": "min_ante",
    "max_bet": "max_ante",
    "jackpot_prizes": "prizes",
    "progressive": "jackpot",
    "oasis": "swap",
    "5+1": "bonus",
    "on": "enabled",
    "active": "enabled",
}
_NEAR = 0.75
_OFF = ("false", "no", "off", "none", "0")


@dataclass(frozen=True)
class Hints:
    """A path is a section's name with a dot after it, or empty before any section."""

    layout: Mapping[str, Any]
    extras: Collection[str]
    """The sections that turn something on just by being there."""

    def not_a_section(self, name: str, value: object) -> str:
        return self._turning_off(name, value) or f"{name} is a section: write [{name}] on its own."

    def unknown(self, typed: str, key: str, path: str, value: object) -> str:
        here = f" under [{path[:-1]}]" if path else ""
        return f"Unknown key {quoted(typed)}{here}. {self._cure(key[:40], path, value)}"

    def _cure(self, key: str, path: str, value: object) -> str:
        part, found = path.partition(".")[0], self._nearest(key, path)
        if found is None:
            known = [each for section, each in _places(self.layout, "") if section == path]
            return f"The keys that can stand there are {', '.join(known)}."
        section, nearest = found
        if nearest == "enabled" and part in self.extras:
            return (
                self._turning_off(part, value) or f"[{part}] alone turns it on: remove this line."
            )
        top = " as a section" if self.layout.get(nearest) else " before any section"
        there = "" if section == path else f" under [{section[:-1]}]" if section else top
        plainly = f"The nearest known key is {nearest}{there}."
        return self._turning_off(section + nearest, value) or plainly

    def _turning_off(self, name: str, value: object) -> str | None:
        if not isinstance(value, str | int) or quoted(value).strip("'").lower() not in _OFF:
            return None
        if name in self.extras:
            return (
                f"The {name} is on whenever the file has a [{name}] section. "
                "To play without it, remove this line and any such section."
            )
        if name in ("jackpot", "jackpot.prizes"):
            return "To play without a jackpot, write enabled = false under [jackpot] instead."
        return None

    def _nearest(self, key: str, path: str) -> tuple[str, str] | None:
        """Never inside another extra, which writing its section would turn on."""
        others = tuple(f"{each}." for each in self.extras if not path.startswith(f"{each}."))
        places = [each for each in _places(self.layout, "") if not each[0].startswith(others)]

        def closeness(place: tuple[str, str]) -> tuple[float, bool, bool]:
            section, known = place
            names = [known, *(name for name, hand in KOREAN_HANDS.items() if hand == known)]
            ratio = max(
                difflib.SequenceMatcher(None, meant, name).ratio()
                for meant in (key, _OTHER_NAMES.get(key, key))
                for name in names
            )
            return ratio, section == path, section.split(".")[0] == path.split(".")[0]

        nearest = max(places, key=closeness)
        return nearest if closeness(nearest)[0] >= _NEAR else None


def _places(layout: Mapping[str, Any], path: str) -> Iterator[tuple[str, str]]:
    yield from ((path, key) for key in layout)
    for key, inner in layout.items():
        if isinstance(inner, Mapping):
            yield from _places(inner, f"{path}{key}.")
