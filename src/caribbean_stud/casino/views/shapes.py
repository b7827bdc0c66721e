"""What may be seen of a table and its past. No type has a place for a hidden card or seed.

Money is in the smallest unit, cards are written like "As", and seats are numbered 1 to 7.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from caribbean_stud.casino.bank.accounts import Sharing
from caribbean_stud.casino.table.commands import Action
from caribbean_stud.casino.tournament.state import Stage
from caribbean_stud.game.bets.results import Spot
from caribbean_stud.game.formats.rules_json import rules_to_json
from caribbean_stud.game.formats.settings import Extra, settings_of
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Outcome


def _posted(rules_class: Any) -> Any:
    keys = {
        name: _posted(setting.part) | None if isinstance(setting, Extra) else setting.json_type
        for name, setting in settings_of(rules_class).items()
    }
    shape = TypedDict(f"Posted{rules_class.__name__}", keys)  # type: ignore[misc]
    shape.__doc__ = 'The keys of the rules file. A percentage is text, like "70%".'
    return shape


if TYPE_CHECKING:
    PostedRules = dict[str, Any]
else:
    PostedRules = _posted(Rules)


@lru_cache(maxsize=256)
def post_rules(rules: Rules) -> PostedRules:
    return rules_to_json(rules)


class TableSettings(TypedDict):
    """The host's choices. New limits reach `rules` once no bet is down."""

    min_ante: int
    max_ante: int
    house_min_ante: int
    house_max_ante: int
    betting_seconds: int
    deciding_seconds: int
    coach: bool
    ante_steps: list[int]
    """The round antes within the house's limits, and those limits."""
    starting_chips: int
    """What a newcomer has."""
    steep_above: int
    """At a higher minimum ante, a newcomer's chips do not cover five hands."""
    usual_ante: int
    antes_needed: int
    """A bet takes so many, besides its side bets: the ante, the call and any swap."""
    bonus_steps: list[int]
    """The round amounts within the limits of the 5+1 bonus, and those limits."""
    differences: list[str]
    """The rules that are not the standard game's, like "swap" and "pays.flush"."""
    bonus_differences: list[str]
    """Likewise, those of the 5+1 bonus that are not the usual ones."""
    chips_shared_by: Sharing
    """Whether its chips and meter are the house's, its preset's, or this table's alone."""
    preset: str | None


class Clock(TypedDict):
    seconds_left: float
    seconds: int


class Dealer(TypedDict):
    cards: list[str]
    """The up card once dealt; until then none."""


class Person(TypedDict):
    seat: int
    name: str
    mark: int | None
    """A number to show after a name that could pass for another at this table."""
    bot: bool


Status = Literal["waiting", "bet", "passed", "deciding", "decided", "watching"]


class TableSeat(Person):
    host: bool
    """Opened the table, or has sat longest while that person is gone or away."""
    away: bool
    """Has let two clocks in a row run out, and is no longer waited for."""
    status: Status
    """While betting: waiting, bet or passed. While deciding: the other three."""
    ante: int | None
    """0 without a bet. Until a tournament's deal another's is null, and shows no side bet."""
    jackpot: bool
    """The coin is in the slot."""
    bonus: int
    """On the 5+1 bonus."""
    light: bool
    """The coin has been taken, so the red light is on."""
    in_last_round: bool
    """Whoever sits here now is who played this seat in `last_round`."""


class Removed(Person):
    ticket: str
    """For `readmit`."""


class OpenedDealer(TypedDict):
    cards: list[str]
    """In the order dealt: the last was the up card."""
    category: Category
    qualifies: bool


class SettledBet(TypedDict):
    spot: Spot
    staked: int
    returned: int
    """All that came back, with any of the stake."""


class Six(TypedDict):
    """The five cards first dealt and the up card, and the best five of them."""

    cards: list[str]
    category: Category


class Swapped(TypedDict):
    discarded: str
    drawn: str
    dealt_category: Category
    """Before the swap: what a prize goes by."""


class SettledSeat(TypedDict):
    """`net` is the sum over `bets`."""

    seat: int
    cards: list[str] | None
    """Sorted, and after any swap; null if folded, unless it won the 5+1 bonus."""
    category: Category | None
    ante: int
    jackpot: bool
    decision: Decision
    automatic: bool
    outcome: Outcome
    bets: list[SettledBet]
    prize: int
    net: int
    six: Six | None
    """If it won the 5+1 bonus."""
    swap: Swapped | None
    """If it swapped, and its cards are shown."""


class LastRound(TypedDict):
    round: int
    commitment: str
    meter_before: int
    """At settlement, with this round's coins on it."""
    meter_after: int
    dealer: OpenedDealer
    seats: list[SettledSeat]
    players: list[Person]
    """Who played those seats, even if they have left."""


class Entrant(Person):
    chips: int
    """After the last hand that the whole room has played."""
    place: int
    """In the whole room. Equals share one."""
    out: bool
    removed: bool
    """It was a host who put them out."""


class TournamentProgress(TypedDict):
    id: str
    """For `/api/tournaments/{id}`. It is its first table's."""
    name: str | None
    state: Stage
    hands: int
    played: int
    """By the whole room."""
    players: int
    """In the whole room, with computers and those who are out."""
    door_closed: bool
    result: str | None
    """Once it is finished: the id for `/api/results/{id}` and the page `/r/{id}`."""


class TournamentView(TournamentProgress):
    table: int
    """This one's number, from 1."""
    tables: int
    waiting: bool
    """This table has played the hand, or has nobody still in, and waits for the others."""
    standings: list[Entrant]
    """This table's, best first. Until the start, whoever is seated."""


LeftOut = Literal["passed", "missed_clock", "seat_freed", "removed", "out"]


class You(TypedDict):
    id: str | None
    seat: int | None
    name: str | None
    """Null for someone who is not a player yet, and can only watch."""
    host: bool
    balance: int
    """What is not on a table."""
    call: int
    """The price of a call, while you have a bet down."""
    fee: int
    """The price of a swap, likewise."""
    held: int
    """Set aside for a call or a swap that you have not made. What is not spent comes back."""
    cards: list[str]
    """Sorted; none unless you hold a hand."""
    category: Category | None
    swap: Swapped | None
    decision: Decision | None
    fold_forfeits: int
    """The jackpot prize that folding this hand would give up."""
    actions: list[Action]
    """The commands that are open to you."""
    largest_ante: int
    """That the table takes and you can afford, or 0 for none."""
    largest_ante_with_coin: int
    left_out: LeftOut | None
    """Why you have no part in this round, unless it is that you have just come."""
    entrant: int | None
    """Your `seat` in the tournament's standings, even if you have given it up."""
    gap: int | None
    """While you are in a tournament, the chips to the place above. A lead is negative."""


class PublicView(TypedDict):
    id: str
    round: int
    phase: Literal["betting", "deciding"]
    meter: int
    commitment: str
    """SHA-256 of this round's server seed."""
    rules: PostedRules
    settings: TableSettings
    dealer: Dealer
    seats: list[TableSeat]
    """The occupied ones, in order."""
    last_round: LastRound | None
    removed: list[Removed]
    """Those whom a host has sent away and can let back in, each with the seat that they had."""
    paused: bool
    unattended: bool
    """No host has been heard for five minutes, so anyone seated may resume, start or rematch."""
    shared_screen: bool
    """One is watching, so pages should show a showdown at its pace."""
    tournament: TournamentView | None


class View(PublicView):
    version: int
    """Rises with each change. A push that repeats it brings a new meter, name or balance."""
    clock: Clock | None
    you: You


class PlayedHand(SettledSeat):
    """With all that it takes to judge the play."""

    dealer: OpenedDealer
    meter: int
    """At settlement."""
    rules: PostedRules


class PastRound(PlayedHand):
    """One of your own rounds, so its cards are given even if you folded."""

    id: int
    table: str
    round: int
    at: float
    """Seconds since 1970."""
    balance: int
    """Yours, once it was settled."""


class Chips(TypedDict):
    """A player's, at one bank."""

    currency: str
    balance: int
    """What is not on a table."""
    held: int
    """Set aside at your tables for calls and swaps that you have not made."""
    staked: int
    """The rest of what you have on them."""
    tables: list[str]
    """Where that is."""


class Wallet(Chips):
    shared_by: Sharing
    preset: str | None
    table: str | None
    """The one table that these chips belong to, if they are not shared."""


class Me(Chips):
    """At the server's own tables."""

    id: str
    """It tells you from other players, and lets nobody in."""
    name: str
    wallets: list[Wallet]
    """Those chips first, then any others, the newest bank first."""
    has_code: bool
    offer_code: bool
    """You have played enough to care, and have no lasting code."""


class TopUpMade(TypedDict):
    at: float
    amount: int


class Totals(TypedDict):
    currency: str
    played: int
    net: int
    """Of all your rounds, not only those listed. Top-ups do not count."""
    starting_chips: int
    top_ups: list[TopUpMade]
    """Your last 200, newest first."""


class History(Totals):
    rounds: list[PastRound]
    """Newest first."""


class Standing(TypedDict):
    name: str
    mark: int | None
    """As at the table."""
    bot: bool
    you: bool
    seat: int
    """For a person who has moved, the highest that they played."""
    rounds: int
    net: int
    best: int
    """The net of their best round."""


class Standings(TypedDict):
    """Winnings at this table since its last six-hour break, best first. Top-ups do not count."""

    players: list[Standing]
