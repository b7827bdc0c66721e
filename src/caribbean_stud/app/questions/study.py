"""Questions about the game under some rules. None needs a player."""

import datetime
import secrets
from typing import Annotated, TypedDict

from caribbean_stud.app.questions.asking import Work, question
from caribbean_stud.app.questions.typed import (
    FormError,
    Stakes,
    Subject,
    field,
    length,
    require_meter,
)
from caribbean_stud.casino.bounds import Only
from caribbean_stud.casino.views.shapes import PostedRules, post_rules
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import parse_money
from caribbean_stud.odds.hand.traffic import Traffic
from caribbean_stud.study import drill as drills
from caribbean_stud.study import report
from caribbean_stud.study.form import OddsForm, faults, read
from caribbean_stud.study.guide import Guide, guide
from caribbean_stud.study.payouts import PayoutDrill, payout_drill
from caribbean_stud.study.sheet import (
    Language,
    PrintedSheet,
    printed_sheet,
    sheet_file,
    sheet_steps,
)
from caribbean_stud.study.showdowns import Skill
from caribbean_stud.study.strategy_card import StrategyCard, strategy_card
from caribbean_stud.study.swap_steps import swap_steps
from caribbean_stud.study.trip import Visit, visit

Seed = Annotated[int, Only("int", ge=0, lt=2**32)]


class ReadAmount(TypedDict):
    amount: int
    rules: PostedRules


@question("rules", cheap=True)
def rules(about: Subject) -> Guide:
    """The rules beside the standard game's, and rounds settled by them."""
    return guide(about.rules, about.meter, about.shared_by)


@question("edge", cheap=True)
def edge(about: Subject) -> Work[report.Edge]:
    """The exact house edge, with best play."""
    return Work(report.edge, (about.rules,), swap_steps(about.rules, about.rules.usual_ante))


@question("strategy", cheap=True)
def strategy(about: Subject) -> Work[StrategyCard]:
    """Best play, and rules of thumb."""
    steps = swap_steps(about.rules, about.rules.usual_ante, with_thumb=True)
    return Work(strategy_card, (about.rules,), steps)


@question("drill")
def drill(about: Subject, kind: drills.Kind) -> Work[drills.Question]:
    """A random hand of one kind, with its answer."""
    return Work(drills.question, (kind, secrets.randbits(64), about.rules), private=True)


@question("deal")
def deal(about: Subject, skill: Skill = Skill.KICKER, seed: Seed | None = None) -> PayoutDrill:
    """A showdown that tests a dealer's `skill`, with its answers. A `seed` deals it again."""
    return payout_drill(skill, secrets.randbits(32) if seed is None else seed, about.rules)


@question("amount", cheap=True)
def amount(about: Subject, text: str) -> ReadAmount:
    """An amount as it was typed, in the smallest unit."""
    with field("text"):
        return {"amount": parse_money(text, about.rules.currency), "rules": post_rules(about.rules)}


@question("trip")
def trip(
    stakes: Stakes, budget: str, hands: str = "", hours: str = "", strategy: str = "optimal"
) -> Work[Visit]:
    """How a `budget` may run over so many `hands`, or `hours` of 50."""
    (rules, wager, meter), count = stakes.as_taken(), length(hands, hours)
    with field("budget"):
        bankroll = parse_money(budget, rules.currency)
    arguments = rules, wager, bankroll, count, strategy, meter
    return Work(visit, arguments, swap_steps(rules, wager.ante))


@question("sheet")
def sheet(
    stakes: Stakes,
    language: Language = "en",
    players: str = "",
    rounds: str = "",
    hours: str = "",
    coins: str = "",
) -> Work[PrintedSheet]:
    """The par sheet, as it is printed.

    The traffic is so many `players`, `rounds` an hour and `hours` a day, and `coins` is the
    percentage of hands that pay the coin.
    """
    rules, wager, meter = stakes
    traffic = _traffic(players=players, rounds=rounds, hours=hours, coins=coins)
    arguments = rules, wager.ante, meter, language, traffic
    return Work(printed_sheet, arguments, sheet_steps(rules, wager.ante))


@question("sheet.csv")
def sheet_csv(
    stakes: Stakes,
    language: Language = "en",
    players: str = "",
    rounds: str = "",
    hours: str = "",
    coins: str = "",
    date: datetime.date | None = None,
) -> Work[bytes]:
    """The par sheet, for a spreadsheet. It bears a `date` if it is given one."""
    rules, wager, meter = stakes
    traffic = _traffic(players=players, rounds=rounds, hours=hours, coins=coins)
    arguments = rules, wager.ante, meter, language, traffic, date
    return Work(sheet_file, arguments, sheet_steps(rules, wager.ante))


def _traffic(**typed: str) -> Traffic:
    for name, text in typed.items():
        with field(name):
            Traffic.parse(**{name: text})
    return Traffic.parse(**typed)


@question("odds")
def odds(form: OddsForm) -> Work[report.Odds]:
    """The exact odds under any rules."""
    try:
        rules, ante, meter = read(form)
    except RuleError as error:
        raise FormError(error, faults(form)) from None
    with field("meter"):
        require_meter(rules, meter)
    return Work(report.odds, (rules, ante, meter), swap_steps(rules, ante))
