"""`caribbean-stud settle`"""

from collections.abc import Mapping
from itertools import cycle
from typing import Annotated

import typer

from caribbean_stud.cli.options import JsonOption, RulesOption, load_rules, read
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.cli.printing.showdown import show_showdown, showdown_json
from caribbean_stud.game.cards import parse_cards
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import format_money, parse_money
from caribbean_stud.game.rules import SEATS, Rules
from caribbean_stud.game.settlement import Decision, Play, Wager, settle_table


def settle(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND", help='One to seven, like "As Kd 10h 7c 2s".')
    ],
    dealer: Annotated[str, typer.Option(metavar="HAND", help="The dealer's five cards.")],
    ante: Annotated[
        list[str],
        typer.Option(metavar="DOLLARS", help="The ante: once for all seats, or once for each."),
    ],
    jackpot: Annotated[bool, typer.Option("--jackpot", help="Each seat paid the coin.")] = False,
    meter: Annotated[
        str | None,
        typer.Option(metavar="DOLLARS", help="The meter at settlement; by default, its seed."),
    ] = None,
    fold: Annotated[
        list[int] | None,
        typer.Option(metavar="SEAT", help="A seat that folded, counted from 1. May be repeated."),
    ] = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Settle hands against the dealer's: who wins, and how much."""
    rules = load_rules(rules_file)
    held = {seat: read(f"Seat {seat}", _hand, text) for seat, text in enumerate(hands, start=1)}
    jackpot = jackpot and rules.has_jackpot
    plays = _plays(held, [Wager(_ante(each, rules), jackpot) for each in ante], fold or [])
    before = rules.seed if meter is None else read("--meter", parse_money, meter)
    showdown = settle_table(plays, read("--dealer", _hand, dealer), before, rules)
    if as_json:
        print_json(showdown_json(showdown))
    else:
        show_showdown(showdown, held, before if jackpot else None)


def _hand(text: str) -> Hand:
    cards = parse_cards(text)
    if len(cards) == 1:
        raise RuleError("card_count", "A hand has five cards, not 1. Put each hand in quotes.")
    return Hand(cards)


def _ante(text: str, rules: Rules) -> int:
    ante = read("--ante", parse_money, text)
    try:
        rules.check_ante(ante)
    except RuleError as error:
        out_of_limits = error.code == "ante_out_of_limits"
        hint = " A rules file, given with --rules, changes the limits." if out_of_limits else ""
        raise RuleError(error.code, f"--ante {format_money(ante)}: {error}{hint}") from None
    return ante


def _plays(hands: Mapping[int, Hand], wagers: list[Wager], folded: list[int]) -> dict[int, Play]:
    if len(hands) > len(SEATS):
        raise RuleError("no_such_seat", f"A table seats at most seven, not {len(hands)}.")
    for seat in folded:
        if seat not in hands:
            given = f"seats are 1 to {len(hands)}" if len(hands) > 1 else "only seat is 1"
            raise RuleError("no_such_seat", f"--fold: The {given}, not {quoted(seat)}.")
    if len(wagers) not in (1, len(hands)):
        each = f", or once for each of the {len(hands)} seats" if len(hands) > 1 else ""
        raise RuleError("bad_options", f"Give --ante once{each}, not {len(wagers)} times.")
    return {
        seat: Play(hand, wager, Decision.FOLD if seat in folded else Decision.CALL)
        for (seat, hand), wager in zip(hands.items(), cycle(wagers))
    }
