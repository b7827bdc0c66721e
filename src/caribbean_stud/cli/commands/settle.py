"""`caribbean-stud settle`"""

from collections.abc import Callable, Collection
from itertools import cycle
from typing import Annotated

import typer

from caribbean_stud.cli.options import JsonOption, RulesOption, load_rules, read, read_money
from caribbean_stud.cli.printing.caveats import show_caveats
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.cli.printing.showdown import show_showdown, showdown_json
from caribbean_stud.game.cards import Card, parse_cards
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.rules import SEATS, Rules
from caribbean_stud.game.settlement import Decision, Play, Wager, settle_table


def settle(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND", help='One to seven, like "As Kd 10h 7c 2s".')
    ],
    dealer: Annotated[
        str, typer.Option(metavar="HAND", help="The dealer's five cards; the last is up.")
    ],
    ante: Annotated[
        list[str],
        typer.Option(metavar="AMOUNT", help="The ante: once for all seats, or once for each."),
    ],
    jackpot: Annotated[bool, typer.Option("--jackpot", help="Each seat paid the coin.")] = False,
    meter: Annotated[
        str | None,
        typer.Option(metavar="AMOUNT", help="The meter at settlement; by default, its seed."),
    ] = None,
    fold: Annotated[
        list[int] | None,
        typer.Option(metavar="SEAT", help="A seat that folded, counted from 1. May be repeated."),
    ] = None,
    bonus: Annotated[
        list[str] | None,
        typer.Option(metavar="AMOUNT", help="The 5+1 bonus, or 0: once for all, or once for each."),
    ] = None,
    swap: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CARDS", help='A discard and what it drew: "2d 10s". May be repeated.'
        ),
    ] = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Settle hands against the dealer's: who wins, and how much."""
    rules = load_rules(rules_file)
    held = {seat: read(f"Seat {seat}", _hand, text) for seat, text in enumerate(hands, start=1)}
    _require_seats(held, fold or [])
    jackpot = jackpot and rules.has_jackpot
    antes = _by_seat("--ante", ante, held, rules, rules.check_ante)
    bonuses = _by_seat("--bonus", bonus or ["0"], held, rules, rules.check_bonus)
    swaps = _swaps(swap or [], held)
    plays = {
        seat: Play(
            hand,
            Wager(antes[seat], jackpot, bonuses[seat]),
            Decision.FOLD if seat in (fold or []) else Decision.CALL,
            swaps.get(seat),
        )
        for seat, hand in held.items()
    }
    before = rules.seed if meter is None else read_money("--meter", meter, rules)
    showdown = settle_table(
        plays, read("--dealer", _hand, dealer), before, rules, up=parse_cards(dealer)[-1]
    )
    show_caveats(rules, antes[1], before)
    if as_json:
        print_json(showdown_json(showdown))
    else:
        show_showdown(showdown, plays, before, rules)


def _hand(text: str) -> Hand:
    cards = parse_cards(text)
    if len(cards) == 1:
        raise RuleError("card_count", "A hand has five cards, not 1. Put each hand in quotes.")
    return Hand(cards)


def _require_seats(seats: Collection[int], folded: list[int]) -> None:
    if len(seats) > len(SEATS):
        raise RuleError("no_such_seat", f"A table seats at most seven, not {len(seats)}.")
    for seat in folded:
        if seat not in seats:
            given = f"seats are 1 to {len(seats)}" if len(seats) > 1 else "only seat is 1"
            raise RuleError("no_such_seat", f"--fold: The {given}, not {quoted(seat)}.")


def _by_seat(
    option: str,
    typed: list[str],
    seats: Collection[int],
    rules: Rules,
    check: Callable[[int], None],
) -> dict[int, int]:
    amounts = [read_money(option, text, rules) for text in typed]
    for amount in amounts:
        try:
            check(amount)
        except RuleError as error:
            mendable = error.code != "ante_not_whole"
            hint = " A rules file, given with --rules, changes the limits." if mendable else ""
            raise RuleError(error.code, f"{option} {rules.money(amount)}: {error}{hint}") from None
    if len(amounts) not in (1, len(seats)):
        each = f", or once for each of the {len(seats)} seats" if len(seats) > 1 else ""
        raise RuleError("bad_options", f"Give {option} once{each}, not {len(amounts)} times.")
    return dict(zip(seats, cycle(amounts)))


def _swaps(typed: list[str], hands: dict[int, Hand]) -> dict[int, tuple[Card, Card]]:
    """The discard tells whose each is."""
    holders, swaps = {card: seat for seat, hand in hands.items() for card in hand}, {}
    for text in typed:
        cards = read("--swap", parse_cards, text)
        if len(cards) != 2:
            raise RuleError("card_count", '--swap takes a discard and what it drew, like "2d 10s".')
        if cards[0] not in holders:
            raise RuleError(
                "not_held", f"--swap: Nobody holds {cards[0]}. Give hands as first dealt."
            )
        if holders[cards[0]] in swaps:
            raise RuleError("already_swapped", f"--swap: Seat {holders[cards[0]]} swaps twice.")
        swaps[holders[cards[0]]] = cards[0], cards[1]
    return swaps
