"""What a question is about, read from what people type with the parsers of the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from caribbean_stud.app.casino import Casino
from caribbean_stud.casino.bank.accounts import Sharing
from caribbean_stud.game.counts import HANDS_AN_HOUR, parse_length
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import parse_money
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.study.form import OddsForm, read

_LONGEST_TRIP = 5_000


class FormError(RuleError):
    """A refusal of what was typed, with a code for each field at fault."""

    def __init__(self, first: RuleError, fields: dict[str, str]) -> None:
        super().__init__(first.code, str(first))
        self.fields = fields


@contextmanager
def field(name: str) -> Iterator[None]:
    """Lay any refusal at this field's door."""
    try:
        yield
    except RuleError as error:
        raise FormError(error, {name: error.code}) from None


class Subject(NamedTuple):
    """Some rules, with the ante and the meter for a question that names none."""

    rules: Rules
    ante: int
    meter: int
    shared_by: Sharing


def subject(
    casino: Casino,
    table: str | None = None,
    preset: str | None = None,
    form: OddsForm | None = None,
) -> Subject:
    """A link's rules, a table's, a preset's, or else the house's own."""
    if form is not None:
        return Subject(*read(form), "table")
    if table is not None:  # as a spectator, to whom a meter must not betray a result
        seen = casino.look(table)
        rules = seen.table.rules
        return Subject(rules, rules.usual_ante, seen.public["meter"], seen.table.bank.shared_by)
    bank, rules = casino.bank_and_rules(preset=preset)
    meter = casino.meter(bank)
    return Subject(rules, rules.usual_ante, rules.seed if meter is None else meter, bank.shared_by)


class Stakes(NamedTuple):
    rules: Rules
    wager: Wager
    meter: int

    def as_taken(self) -> "Stakes":
        """For a player. Only an analyst may try an ante that the table would refuse."""
        with field("ante"):
            self.rules.check_ante(self.wager.ante)
        return self


def stakes(
    about: Subject, ante: str = "", coin: bool = False, bonus: str = "", meter: str = ""
) -> Stakes:
    rules = about.rules

    def amount(text: str, usual: int) -> int:
        return parse_money(text, rules.currency) if text.strip() else usual

    with field("bonus"):
        rules.check_bonus(on_bonus := amount(bonus, 0))
    with field("ante"):
        wager = Wager(amount(ante, about.ante), coin, on_bonus)
    with field("meter"):
        require_meter(rules, on_meter := amount(meter, about.meter))
    return Stakes(rules, wager, on_meter)


def require_meter(rules: Rules, meter: int) -> None:
    """Refuse to price a meter that no table could show."""
    if rules.has_jackpot and meter < rules.seed:
        seed = rules.money(rules.seed)
        raise RuleError("meter_below_seed", f"The meter never falls below its seed of {seed}.")


def length(hands: str, hours: str) -> int:
    with field("hours" if hours else "hands"):
        if hands and hours:
            raise RuleError("bad_request", "Give hands or hours, not both.")
        count = parse_length(hours or hands, in_hours=bool(hours))
        if not 1 <= count <= _LONGEST_TRIP:
            most = f"{_LONGEST_TRIP:,} hands, which is {_LONGEST_TRIP // HANDS_AN_HOUR} hours"
            raise RuleError("bad_length", f"A visit here has 1 to {most}.")
    return count
