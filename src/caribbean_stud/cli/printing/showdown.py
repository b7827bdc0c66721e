"""What `settle` found, for people and for programs."""

from collections.abc import Mapping

from rich.table import Table

from caribbean_stud.cli.printing.console import cards_text, category_name, console, net_text
from caribbean_stud.cli.printing.tables import show_uncut
from caribbean_stud.game.bets.results import Spot
from caribbean_stud.game.record.writing import in_columns
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Play, Showdown


def showdown_json(showdown: Showdown) -> dict[str, object]:
    return {
        "dealer_qualifies": showdown.dealer_qualifies,
        "meter": showdown.meter,
        "seats": [{"seat": seat, **in_columns(result)} for seat, result in showdown.seats.items()],
    }


def show_showdown(showdown: Showdown, plays: Mapping[int, Play], meter: int, rules: Rules) -> None:
    """A side bet is left out when nobody made it. `meter` is as it was before."""
    dealer = showdown.dealer
    verdict = "qualifies" if showdown.dealer_qualifies else "does not qualify"
    console.print("Dealer:", cards_text(dealer), f"({category_name(dealer.category)}) {verdict}.")
    made = {bet.spot for result in showdown.seats.values() for bet in result.bets}
    spots = [spot for spot in Spot if spot in made or spot is Spot.CALL]
    table = Table("Seat", "Cards", "Hand", "Outcome", box=None, pad_edge=False)
    for heading in (*spots, "net"):
        table.add_column(heading.title(), justify="right")
    for seat, result in showdown.seats.items():
        nets = {bet.spot: bet.net for bet in result.bets}
        table.add_row(
            str(seat),
            cards_text(plays[seat].hand),
            category_name(result.category),
            result.outcome.replace("_", " "),
            *(net_text(nets.get(spot, 0), rules) for spot in spots),
            net_text(result.net, rules),
        )
    show_uncut(table)
    if Spot.JACKPOT in made:
        before, after = rules.money(meter), rules.money(showdown.meter)
        console.print(f"\nThe meter goes from {before} to {after}.")
