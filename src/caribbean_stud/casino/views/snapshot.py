"""A table as it was committed, and each person's view of it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal, cast

from pydantic_core import to_json

from caribbean_stud.casino.names import computer_name, marks
from caribbean_stud.casino.storage.players import STARTING_CHIPS, Player
from caribbean_stud.casino.table import allowed
from caribbean_stud.casino.table.settings import posted_rules
from caribbean_stud.casino.table.state import COMPUTER, Table
from caribbean_stud.casino.views import shapes
from caribbean_stud.game.bets.jackpot import lone_prize
from caribbean_stud.game.cards import BY_NAME, names
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.round import SeatView
from caribbean_stud.game.settlement import Decision, Wager, largest_ante
from caribbean_stud.game.shuffle import Shuffle

_FEW_HANDS = 5


@dataclass(frozen=True)
class Snapshot:
    table: Table
    meter: int
    players: Mapping[str, Player]
    """Everyone that the table names, and whoever asked."""
    last_record: str | None = field(repr=False)

    def view(self, viewer: Player | None, now: float) -> bytes:
        """A `shapes.View` as JSON. Its public part, which is most of it, is written once for all."""
        own = to_json({"clock": self._clock(now), "you": self._you(viewer)})
        return b"%b,%b" % (self.public[:-1], own[1:])

    def hand_of(self, player: str) -> SeatView | None:
        """The only way to a card that is not face up."""
        table, number = self.table, self.table.seat_of(player)
        return table.deal.view(number) if table.deal and number and table.bet_at(number) else None

    @cached_property
    def public(self) -> bytes:
        return to_json(self._public())

    def _public(self) -> shapes.PublicView:
        table = self.table
        limits = posted_rules(table.house, table.settings)
        return {
            "id": table.id,
            "version": table.version,
            "round": table.round,
            "phase": "deciding" if table.deal else "betting",
            "meter": self.meter,
            "commitment": Shuffle(table.server_seed).commitment,
            "rules": shapes.post_rules(table.rules),
            "settings": {
                "min_ante": limits.min_ante,
                "max_ante": limits.max_ante,
                "house_min_ante": table.house.min_ante,
                "house_max_ante": table.house.max_ante,
                "betting_seconds": table.settings.betting_seconds,
                "deciding_seconds": table.settings.deciding_seconds,
                "starting_chips": STARTING_CHIPS,
                "steep_above": STARTING_CHIPS // (_FEW_HANDS * Wager(1).cost()),
            },
            "dealer": {"cards": [str(table.deal.up_card)] if table.deal else []},
            "seats": [self._seat(number) for number in sorted(table.seats)],
            "last_round": self._last_round(self.last_record) if self.last_record else None,
        }

    def _last_round(self, record: str) -> shapes.LastRound:
        played = sorted(self.table.last_players.items())
        return {**_results(record), "players": [self._person(*each) for each in played]}

    def _person(self, seat: int, player: str) -> shapes.Person:
        bot = player == COMPUTER
        name = computer_name(seat) if bot else self.players[player].name
        return {"seat": seat, "name": name, "mark": self._marks.get(player), "bot": bot}

    @cached_property
    def _marks(self) -> dict[str, int]:
        return marks({id: (self.players[id].name, seat) for id, seat in self.table.named.items()})

    def _seat(self, number: int) -> shapes.TableSeat:
        table = self.table
        seat, stake = table.seats[number], table.bet_at(number)
        coin = stake is not None and stake.wager.jackpot
        shown: shapes.TableSeat = {
            **self._person(number, seat.player),
            "host": seat.player in table.hosts,
            "away": seat.away,
            "status": "bet" if stake else "passed" if seat.passed else "waiting",
            "ante": stake.wager.ante if stake else 0,
            "jackpot": coin,
            "light": coin and table.deal is not None,
            "in_last_round": table.last_players.get(number) == seat.player,
        }
        if table.deal:
            decided = number in table.deal.decisions
            shown["status"] = "watching" if not stake else "decided" if decided else "deciding"
        return shown

    def _clock(self, now: float) -> shapes.Clock | None:
        table = self.table
        if table.clock is None:
            return None
        return {"seconds_left": round(max(0, table.clock - now), 1), "seconds": table.clock_seconds}

    def _you(self, viewer: Player | None) -> shapes.You:
        table = self.table
        number = table.seat_of(viewer.id) if viewer else None
        balance = viewer.balance if viewer else 0
        mine = self.hand_of(viewer.id) if viewer else None
        return {
            "seat": number,
            "name": viewer.name if viewer else None,
            "host": viewer is not None and viewer.id in table.hosts,
            "balance": balance,
            "held": _held(table, number) if number else 0,
            "cards": names(mine.hand) if mine else [],
            "category": mine.hand.category if mine else None,
            "decision": mine.decision if mine else None,
            "fold_forfeits": self._forfeit(mine) if mine else 0,
            "actions": allowed.actions(table, viewer.id, balance) if viewer else [],
            "largest_ante": largest_ante(balance, table.rules),
            "largest_ante_with_coin": largest_ante(balance - table.rules.stake, table.rules),
            "left_out": _left_out(table, viewer.id) if viewer else None,
        }

    def _forfeit(self, mine: SeatView) -> int:
        rules, category = self.table.rules, mine.hand.category
        at_stake = mine.wager.jackpot and rules.prizes[category] and not rules.pays_after_fold
        return lone_prize(category, self.meter, rules) if at_stake else 0


def me(player: Player, tables: Sequence[Table]) -> shapes.Me:
    """`tables` are those that the player has chips on."""
    held = sum(_held(table, seat) for table in tables if (seat := table.seat_of(player.id)))
    down = sum(
        stake.wager.cost(table.rules)
        for table in tables
        for stake in table.bets.values()
        if stake.player == player.id
    )
    return {
        "name": player.name,
        "balance": player.balance,
        "held": held,
        "staked": down - held,
        "tables": [table.id for table in tables],
    }


def _held(table: Table, number: int) -> int:
    stake = table.bet_at(number)
    called = table.deal and table.deal.decisions.get(number) is Decision.CALL
    return stake.wager.call if stake and not called else 0


def _left_out(table: Table, player: str) -> Literal["passed", "missed_clock", "seat_freed"] | None:
    number = table.seat_of(player)
    if number is None:
        return "seat_freed" if player in table.unseated else None
    if table.bet_at(number) or not table.seats[number].passed:
        return None
    return "missed_clock" if table.seats[number].misses else "passed"


@lru_cache(maxsize=512)
def _results(stored: str) -> shapes.LastRound:
    record = json.loads(stored)
    dealer = record["dealer"]
    return {
        "round": record["round"],
        "commitment": record["commitment"],
        "meter_before": record["meter_before"],
        "meter_after": record["meter_after"],
        "dealer": {
            "cards": dealer["cards"],
            "category": dealer["category"],
            "qualifies": dealer["qualifies"],
        },
        "seats": [
            settled_seat(seat, opened=seat["decision"] == Decision.CALL) for seat in record["seats"]
        ],
        "players": [],
    }


def settled_seat(recorded: Mapping[str, Any], *, opened: bool) -> shapes.SettledSeat:
    shown = {key: recorded[key] for key in shapes.SettledSeat.__annotations__}
    if opened:
        shown["cards"] = names(Hand(BY_NAME[name] for name in recorded["cards"]))
    else:
        shown["cards"] = shown["category"] = None
    return cast(shapes.SettledSeat, shown)
