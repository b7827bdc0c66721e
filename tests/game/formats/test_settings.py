"""A new house rule is one line in `Rules`, and every format follows."""

from dataclasses import dataclass

from caribbean_stud import Round, Rules, Shuffle, Wager
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.formats.rules_file import parse_rules
from caribbean_stud.game.formats.rules_json import rules_from_json, rules_to_json
from caribbean_stud.game.formats.settings import MONEY, setting
from caribbean_stud.game.record.writing import write_record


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


def test_it_is_in_the_record():
    shuffle = Shuffle(bytes(32))
    round = Round.deal({1: Wager(1000)}, shuffle.deck, House(tip=250)).time_out(1)
    assert write_record(round, shuffle, 0, round.finish(0))["rules"]["tip"] == 250
