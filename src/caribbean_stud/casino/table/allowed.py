"""Who may do what at a table: one check behind both the view's `actions` and each command."""

from functools import cache
from typing import NamedTuple, get_args

from caribbean_stud.casino.table.commands import Action, Bet, Command, Decide, Leave, Pass, Swap
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.table.terms import Barred
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import SEATS
from caribbean_stud.game.settlement import Wager, largest_ante

_REFUSALS = {
    "table_full": "Every seat is taken.",
    "not_seated": "Sit down first.",
    "betting_closed": "The cards are out. You can bet in the next round.",
    "already_bet": "You have already bet in this round.",
    "not_dealt": "The cards have not been dealt yet.",
    "not_in_round": "You have no hand in this round.",
    "already_decided": "You have already decided.",
    "no_swap": "This table has no swap.",
    "already_swapped": "You have already swapped a card.",
    "undecided": "Call or fold first.",
    "still_playing": "You still have chips on a table.",
    "not_broke": "You can still afford a bet here.",
    "not_host": "Only the host can do that.",
    "no_bot": "No computer player sits there.",
    "seat_empty": "Nobody sits there.",
    "no_person": "A computer player sits there.",
    "wrong_person": "Somebody else sits there now.",
    "cannot_remove": "A host cannot remove themselves, or whoever opened the table.",
    "not_away": "Only the seat of someone who is away can be freed.",
    "not_removed": "Nobody who was removed has that ticket.",
    "removed": "The host has removed you from this table.",
    "paused": "The host has paused the table.",
    "not_paused": "The table is not paused.",
    "coach_off": "The coach is off at this table.",
    "no_tournament": "This table is not a tournament.",
    "not_started": "The tournament has not started yet.",
    "tournament_running": "That must wait until the tournament is over.",
    "tournament_over": "The tournament is over.",
    "nobody_seated": "Somebody must sit down first.",
    "door_closed": "The host has closed the door.",
    "other_tables": "The next hand opens when every table has played this one.",
    "must_play": "In a tournament everyone plays every hand.",
    "no_top_ups": "A tournament has no top-ups.",
    "out_of_tournament": "You are out of this tournament.",
}


class _Position(NamedTuple):
    """All that decides what a player may do. There are few, and every view asks about one."""

    seated: bool
    away: bool
    passed: bool
    staked: bool
    """At the seat that they now have."""
    playing: bool
    """At any seat: a dealt hand outlasts their leaving."""
    dealt: bool
    decided: bool
    sells_swaps: bool
    swapped: bool
    host: bool
    empty_seat: bool
    computer_seat: bool
    more_seats: bool
    deserted: bool
    removed: bool
    any_away: bool
    any_removed: bool
    paused: bool
    unattended: bool
    barred: Barred


def refusal(code: str) -> RuleError:
    return RuleError(code, _REFUSALS[code])


def require(table: Table, player: str, command: Command) -> None:
    if isinstance(command, Bet | Pass | Swap | Decide) or (
        isinstance(command, Leave) and command.decision
    ):
        _require_round(table, command.round)
    if isinstance(command, Bet) and command.commitment not in (None, table.shuffle.commitment):
        raise RuleError("wrong_round", "This round has begun again, under another commitment.")
    if code := _obstacle(_position(table, player), command.type):
        raise refusal(code)


def actions(table: Table, player: str, balance: int) -> list[Action]:
    """What is worth offering to a player now."""
    return list(_offers(_position(table, player), is_broke(table, balance)))


def require_funds(table: Table, wager: Wager, balance: int) -> None:
    rules = table.rules
    if wager.cost(rules) > balance:
        most = largest_ante(balance - wager.coin(rules) - wager.bonus, rules)
        raise RuleError(
            "insufficient_funds",
            f"This bet needs {rules.money(wager.cost(rules))}, counting the call"
            f"{' and a swap' if wager.fee(rules) else ''}, and you have {rules.money(balance)}."
            + (f" You can ante up to {rules.money(most)}." if most else ""),
        )


def require_coach(table: Table) -> None:
    if not table.settings.coach:
        raise refusal("coach_off")


def is_broke(table: Table, balance: int) -> bool:
    return balance < table.smallest_bet


def _require_round(table: Table, meant: int | None) -> None:
    if meant != table.round:
        raise RuleError("wrong_round", f"This is round {table.round}, not {meant}.")


def _position(table: Table, player: str) -> _Position:
    number = table.seat_of(player)
    seat = table.seats[number] if number else None
    return _Position(
        seated=seat is not None,
        away=seat is not None and seat.away,
        passed=seat is not None and seat.passed,
        staked=number is not None and table.bet_at(number) is not None,
        playing=player in table.bettors,
        dealt=table.deal is not None,
        decided=table.deal is not None and number in table.deal.decisions,
        sells_swaps=table.rules.swap is not None,
        swapped=table.deal is not None and number in table.deal.discards,
        host=player in table.hosts,
        empty_seat=len(table.seats) < len(SEATS),
        computer_seat=len(table.people) < len(table.seats),
        more_seats=table.terms.has_more_seats,
        deserted=not table.company.seated,
        removed=player in table.removed,
        any_away=len(table.present) < len(table.people),
        any_removed=bool(table.tickets),
        paused=table.paused,
        unattended=table.unattended,
        barred=table.terms.barred(number),
    )


@cache
def _offers(now: _Position, broke: bool) -> tuple[Action, ...]:
    pointless = {
        "sit": now.seated and not now.away,
        "pass": now.passed,
        "bet": broke,
        "top_up": not broke,
        "free_seat": not now.any_away,
        "readmit": not now.any_removed,
    }
    return tuple(
        action
        for action in get_args(Action)
        if not pointless.get(action) and not _obstacle(now, action)
    )


def _obstacle(now: _Position, action: Action) -> str | None:
    """The first reason that applies: in who they are, in the game's terms, or in the moment."""
    who: dict[str, bool] = {"not_host": not now.host}
    when: dict[str, bool] = {}
    match action:
        case "sit":
            who = {"removed": now.removed}
            room = now.seated or now.empty_seat or now.computer_seat or now.more_seats
            when = {"table_full": not room}
        case "bet" | "pass":
            who = {"not_seated": not now.seated}
            when = {"betting_closed": now.dealt, "already_bet": now.staked, "paused": now.paused}
        case "swap" | "call" | "fold":
            who = {
                "no_swap": action == "swap" and not now.sells_swaps,
                "not_seated": not now.seated,
            }
            when = {
                "not_dealt": not now.dealt,
                "not_in_round": not now.staked,
                "already_decided": now.decided,
                "already_swapped": action == "swap" and now.swapped,
                "paused": now.paused,
            }
        case "leave":
            who = {"not_seated": not now.seated}
        case "top_up":
            who, when = {}, {"still_playing": now.playing}
        case "add_bot":
            when = {"table_full": not now.empty_seat}
        case "remove_bot":
            when = {"no_bot": not now.computer_seat}
        case "pause":
            when = {"paused": now.paused}
        case "resume" | "start" | "rematch":
            who = {"not_host": not (now.host or (now.unattended and now.seated))}
            resume = action == "resume"
            when = {"not_paused": not now.paused} if resume else {"nobody_seated": now.deserted}
    terms = [(code, barred == action) for barred, code in now.barred]
    return next((code for code, applies in (*who.items(), *terms, *when.items()) if applies), None)
