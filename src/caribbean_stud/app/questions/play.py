"""Questions about the house, and about a player's own past."""

from typing import Annotated, TypedDict

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions.asking import Player, question
from caribbean_stud.app.questions.typed import Subject
from caribbean_stud.casino.bounds import Only
from caribbean_stud.casino.views.shapes import History, PastRound, PostedRules, post_rules
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import PRESETS, Rules

PageSize = Annotated[int, Only("int", ge=1, le=200)]
RoundId = Annotated[int, Only("int", ge=0, lt=2**53)]


class House(TypedDict):
    rules: PostedRules
    meter: int
    usual_ante: int


class Preset(TypedDict):
    name: str
    rules: PostedRules
    house: bool
    """These are the server's own rules, so it plays for the house's chips."""


class Presets(TypedDict):
    presets: list[Preset]


class Missed(TypedDict):
    rounds: list[PastRound]
    """Newest first."""


@question("house", cheap=True)
def house(about: Subject) -> House:
    """The rules and the jackpot: the server's own, unless a table or a preset is named."""
    return {"rules": post_rules(about.rules), "meter": about.meter, "usual_ante": about.ante}


@question("presets", cheap=True)
def presets(casino: Casino) -> Presets:
    """The tables that come with the program."""
    return {
        "presets": [
            {"name": name, "rules": post_rules(rules), "house": rules == casino.rules}
            for name, rules in zip(PRESETS, map(Rules.preset, PRESETS), strict=True)
        ]
    }


@question("me/history")
def history(
    casino: Casino,
    player: Player,
    limit: PageSize = 100,
    before: RoundId | None = None,
    table: str | None = None,
) -> History:
    """Your rounds for the house's chips, or for a `table`'s, from `before` a round's id."""
    return casino.past_rounds(player, limit, before, table)


@question("me/missed")
def missed(casino: Casino, player: Player) -> Missed:
    """Those of your last twenty rounds that have not been marked as seen."""
    return {"rounds": casino.missed_rounds(player)}


@question("tables/{id}/rounds/{n}", cheap=True)
def record(casino: Casino, player: Player, id: str, n: int) -> Record:
    """The record of a round that you played, which `caribbean-stud verify` reads."""
    return casino.record(id, n, player)
