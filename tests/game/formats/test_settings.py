"""A new house rule is one line in `Rules`, and every format follows."""

from dataclasses import dataclass

from caribbean_stud import Rules
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.formats.rules_file import parse_rules
from caribbean_stud.game.formats.rules_json import rules_from_json, rules_to_json
from caribbean_stud.game.formats.settings import MONEY, setting
from caribbean_stud.game.record.writing import recorded_rules


@dataclass(frozen=True, kw_only=True)
class House(Rules):
    tip: int = setting("dealer", MONEY, 0, "for each hand", since=2)


def test_it_is_read_printed_and_posted():
    tipped = parse_rules(House, '[Dealer]\nTip = "$2.50"')
    assert tipped == House(tip=250)
    assert parse_rules(House, format_rules(tipped)) == tipped
    assert rules_from_json(House, rules_to_json(tipped)) == tipped


def test_rules_stored_without_it_still_load():
    assert rules_from_json(House, rules_to_json(Rules(stake=200))) == House(stake=200)


def test_a_record_needs_a_new_format_only_when_it_is_used():
    assert recorded_rules(House(stake=200)) == recorded_rules(Rules(stake=200))
    format, recorded = recorded_rules(House(tip=250))
    assert (format, recorded["tip"]) == (2, 250)
