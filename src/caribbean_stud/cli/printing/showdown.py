"""What `settle` found, for people and for programs."""

from collections.abc import Mapping

from rich.table import Table

from caribbean_stud.cli.printing.console import cards_text, category_name, console, net_text
from caribbean_stud.cli.printing.tables import show_uncut
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import format_money
from caribbean_stud.game.settlement import Showdown


def showdown_json(showdown: Showdown) -> dict[str, object]:
    return {
        "dealer_qualifies": showdown.dealer_qualifies,
        "meter": showdown.meter,
        "seats": [
            {
                "seat": seat,
                "outcome": result.outcome,
                "category": result.category,
                "ante_net": result.ante_net,
                "call_net": result.call_net,
                "coin": result.coin,
                "prize": result.prize,
                "net": result.net,
            }
            for seat, result in showdown.seats.items()
        ],
    }


def show_showdown(showdown: Showdown, hands: Mapping[int, Hand], meter_before: int | None) -> None:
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
    show_uncut(table)
    if meter_before is not None:
        before, after = format_money(meter_before), format_money(showdown.meter)
        console.print(f"\nThe meter goes from {before} to {after}.")
