"""A table as it was committed, and each person's view of it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, cast

from pydantic_core import to_json

from caribbean_stud.casino import allowed, views
from caribbean_stud.casino.players import Player
from caribbean_stud.casino.settings import posted_rules
from caribbean_stud.casino.table import COMPUTER, Table
from caribbean_stud.game.cards import BY_NAME, names
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.jackpot import lone_prize
from caribbean_stud.game.round import SeatView
from caribbean_stud.game.settlement import Decision
from caribbean_stud.game.shuffle import Shuffle


@dataclass(frozen=True)
class Snapshot:
    table: Table
    meter: int
    players: Mapping[str, Player]
    """Everyone seated, and whoever asked."""
    last_record: str | None = field(repr=False)

    def view(self, viewer: Player | None, now: float) -> bytes:
        """A `views.View` as JSON. Its public part, which is most of it, is written once for all."""
        own = to_json({"clock": self._clock(now), "you": self._you(viewer)})
        return b"%b,%b" % (self.public[:-1], own[1:])

    def hand_of(self, player: str) -> SeatView | None:
        """The only way to a card that is not face up."""
        table, number = self.table, self.table.seat_of(player)
        return table.deal.view(number) if table.deal and number and table.stake_at(number) else None

    @cached_property
    def public(self) -> bytes:
        return to_json(self._public())

    def _public(self) -> views.PublicView:
        table = self.table
        limits = posted_rules(table.house, table.settings)
        return {
            "id": table.id,
            "version": table.version,
            "round": table.round,
            "phase": "deciding" if table.deal else "betting",
            "meter": self.meter,
            "commitment": Shuffle(table.server_seed).commitment,
            "rules": views.post_rules(table.rules),
            "settings": {
                "min_ante": limits.min_ante,
                "max_ante": limits.max_ante,
                "house_min_ante": table.house.min_ante,
                "house_max_ante": table.house.max_ante,
                "betting_seconds": table.settings.betting_seconds,
                "deciding_seconds": table.settings.deciding_seconds,
            },
            "dealer": {"cards": [str(table.deal.up_card)] if table.deal else []},
            "seats": [self._seat(number) for number in sorted(table.seats)],
            "last_round": _last_round(self.last_record) if self.last_record else None,
        }

    def _seat(self, number: int) -> views.TableSeat:
        table = self.table
        seat, stake = table.seats[number], table.stake_at(number)
        bot, coin = seat.player == COMPUTER, stake is not None and stake.wager.jackpot
        shown: views.TableSeat = {
            "seat": number,
            "name": computer_name(number) if bot else self.players[seat.player].name,
            "bot": bot,
            "host": seat.player == table.host,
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

    def _clock(self, now: float) -> views.Clock | None:
        table = self.table
        if table.clock is None:
            return None
        return {"seconds_left": round(max(0, table.clock - now), 1), "seconds": table.clock_seconds}

    def _you(self, viewer: Player | None) -> views.You:
        table = self.table
        number = table.seat_of(viewer.id) if viewer else None
        stake = table.stake_at(number) if number else None
        mine = self.hand_of(viewer.id) if viewer else None
        decision = mine.decision if mine else None
        return {
            "seat": number,
            "name": viewer.name if viewer else None,
            "host": viewer is not None and viewer.id == table.host,
            "balance": viewer.balance if viewer else 0,
            "held": stake.wager.call if stake and decision is not Decision.CALL else 0,
            "cards": names(mine.hand) if mine else [],
            "category": mine.hand.category if mine else None,
            "decision": decision,
            "fold_forfeits": self._forfeit(mine) if mine else 0,
            "actions": allowed.actions(table, viewer.id, viewer.balance) if viewer else [],
        }

    def _forfeit(self, mine: SeatView) -> int:
        rules, category = self.table.rules, mine.hand.category
        at_stake = mine.wager.jackpot and rules.prizes[category] and not rules.pays_after_fold
        return lone_prize(category, self.meter, rules) if at_stake else 0


def computer_name(seat: int) -> str:
    return f"Computer {seat}"


@lru_cache(maxsize=512)
def _last_round(stored: str) -> views.LastRound:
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
    }


def settled_seat(recorded: Mapping[str, Any], *, opened: bool) -> views.SettledSeat:
    shown = {key: recorded[key] for key in views.SettledSeat.__annotations__}
    if opened:
        shown["cards"] = names(Hand(BY_NAME[name] for name in recorded["cards"]))
    else:
        shown["cards"] = shown["category"] = None
    return cast(views.SettledSeat, shown)
