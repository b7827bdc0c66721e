"""`caribbean-stud advise`"""

from typing import Annotated

import typer

from caribbean_stud.cli.compiling import compiling
from caribbean_stud.cli.options import (
    AnteOption,
    JsonOption,
    MeterOption,
    RulesOption,
    load_rules,
    read,
    read_ante,
    read_meter,
)
from caribbean_stud.cli.printing.advice import advice_json, show_advice, show_situation
from caribbean_stud.cli.printing.caveats import show_caveats
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.game.cards import parse_cards, parse_ranks
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Hand


def advise(
    hand: Annotated[
        list[str], typer.Argument(metavar="HAND", help='Like "As Kd Jh 8c 3s", or AKJ83.')
    ],
    up: Annotated[
        list[str], typer.Option(metavar="CARDS", help="One to five of the dealer's cards.")
    ],
    seen: Annotated[
        list[str] | None, typer.Option(metavar="CARDS", help="Other cards known to be out.")
    ] = None,
    discarded: Annotated[
        str, typer.Option(metavar="CARD", help="The hand is after a swap that gave up this card.")
    ] = "",
    drawn: Annotated[
        str, typer.Option(metavar="CARD", help="What that swap drew. Only --jackpot needs it.")
    ] = "",
    ante: AnteOption = None,
    jackpot: Annotated[bool, typer.Option("--jackpot", help="The coin was paid.")] = False,
    meter: MeterOption = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Call, fold or swap? The exact value of one hand."""
    rules = load_rules(rules_file)
    amount, on_meter = read_ante(ante, rules), read_meter(meter, rules)
    held, shown = " ".join(hand), " ".join(up)
    for label, parser, text in (("The hand", Hand.parse, held), ("--up", parse_cards, shown)):
        if not parse_ranks(text):
            read(label, parser, text)
    out = read("--seen", parse_cards, " ".join(seen or []))
    gone, new = read("--discarded", parse_cards, discarded), read("--drawn", parse_cards, drawn)
    if meter is not None and not jackpot:
        raise RuleError("bad_options", "--meter matters only with --jackpot.")

    from caribbean_stud import odds

    with compiling():
        advice = odds.advise(
            held,
            shown,
            out,
            rules=rules,
            ante=amount,
            jackpot=jackpot,
            meter=on_meter,
            discarded=gone,
            drawn=new,
        )
    show_caveats(rules, amount, on_meter)
    if as_json:
        print_json(advice_json(advice))
    else:
        show_situation(advice, out + gone)
        show_advice(advice, amount, rules)
