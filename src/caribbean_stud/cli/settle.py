"""`caribbean-stud settle`"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from caribbean_stud.cli.options import JsonOption, RulesOption, load_rules, read
from caribbean_stud.cli.output import cards_text, category_name, console, net_text, print_json
from caribbean_stud.game.cards import parse_cards
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import format_money, parse_money
from caribbean_stud.game.rules import SEATS, Rules
from caribbean_stud.game.settlement import Decision, Play, Showdown, Wager, settle_table


def settle(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND", help='One to seven, like "As Kd 10h 7c 2s".')
    ],
    dealer: Annotated[str, typer.Option(metavar="HAND", help="The dealer's five cards.")],
    ante: Annotated[str, typer.Option(metavar="DOLLARS", help="Each seat's ante.")],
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
    plays = _plays(held, Wager(_ante(ante, rules), jackpot), fold or [])
    before = rules.seed if meter is None else read("--meter", parse_money, meter)
    showdown = settle_table(plays, read("--dealer", _hand, dealer), before, rules)
    if as_json:
        print_json(_as_json(showdown))
    else:
        _show(showdown, held, before if jackpot else None)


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


def _plays(hands: Mapping[int, Hand], wager: Wager, folded: list[int]) -> dict[int, Play]:
    if len(hands) > len(SEATS):
        raise RuleError("no_such_seat", f"A table seats at most seven, not {len(hands)}.")
    for seat in folded:
        if seat not in hands:
            given = f"seats are 1 to {len(hands)}" if len(hands) > 1 else "only seat is 1"
            raise RuleError("no_such_seat", f"--fold: The {given}, not {quoted(seat)}.")
    return {
        seat: Play(hand, wager, Decision.FOLD if seat in folded else Decision.CALL)
        for seat, hand in hands.items()
    }


def _as_json(showdown: Showdown) -> dict[str, object]:
    return {
        "dealer_qualifies": showdown.dealer_qualifies,
        "meter": showdown.meter,
        "seats": [
            {"seat": seat, **asdict(result), "net": result.net}
            for seat, result in showdown.seats.items()
        ],
    }


def _show(showdown: Showdown, hands: Mapping[int, Hand], meter_before: int | None) -> None:
    """The jackpot is left out when nobody played for it, which `meter_before=None` says."""
    dealer = showdown.dealer
    verdict = "qualifies" if showdown.dealer_qualifies else "does not qualify"
    console.print("Dealer:", cards_text(dealer), f"({category_name(dealer.category)}) {verdict}.")
    jackpot = meter_before is not None
    table = Table("Seat", "Cards", "Hand", "Outcome", box=None, pad_edge=False)
    for heading in ("Ante", "Call", *["Jackpot"] * jackpot, "Net"):
        table.add_column(heading, justify="right")
    for seat, result in showdown.seats.items():
        nets = (result.ante_net, result.call_net, *[result.prize - result.coin] * jackpot)
        table.add_row(
            str(seat),
            cards_text(hands[seat]),
            category_name(result.category),
            result.outcome.replace("_", " "),
            *map(net_text, (*nets, result.net)),
        )
    # At its natural width, since a narrow terminal would otherwise cut digits from the amounts.
    table.width = console.measure(table, options=console.options.update_width(1000)).maximum
    console.print(Text(), table, crop=False)
    if meter_before is not None:
        before, after = format_money(meter_before), format_money(showdown.meter)
        console.print(f"\nThe meter goes from {before} to {after}.")
