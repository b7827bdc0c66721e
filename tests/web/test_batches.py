"""Commands that arrive together are committed together, and still each stand or fall alone."""

import asyncio
from contextlib import closing
from uuid import uuid4

from sqlalchemy import event

from caribbean_stud import RuleError
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.table.commands import Bet, Decide, Order
from caribbean_stud.game.money import dollars
from caribbean_stud.web.batches import Batches
from caribbean_stud.web.threads import Threads
from tests.casino.guests import ROYAL, UNQUALIFIED, party
from tests.support import deck_of, stacked


def bet(guest, ante=10, table=None):
    command = Bet(id=uuid4(), type="bet", round=1, ante=dollars(ante))
    return Order(table or guest.table, guest.id, command)


def at_once(casino, orders):
    """Each order's table afterwards, or the code that refused it."""

    async def send():
        with closing(Threads(casino)) as threads:
            batches = Batches(threads, stuck_seconds=600)  # however slow the disk
            return await asyncio.gather(*map(batches.command, orders), return_exceptions=True)

    answers = asyncio.run(send())
    return [each.code if isinstance(each, RuleError) else each.table for each in answers]


def test_commands_at_many_tables_share_commits(open_casino):
    casino, commits = open_casino(), []
    guests = [party(casino, 1)[0] for _ in range(20)]
    event.listen(casino.database.writer, "commit", commits.append)
    tables = at_once(casino, [bet(guest) for guest in guests])
    assert [(table.id, bool(table.deal)) for table in tables] == [(g.table, True) for g in guests]
    assert len(commits) == 2


def test_commands_at_one_table_are_obeyed_in_the_order_they_came(open_casino):
    casino = open_casino()
    orders = [bet(guest) for guest in party(casino, 7)]
    tables = at_once(casino, [*orders, orders[0]])
    assert [len(table.bets) for table in tables] == [1, 2, 3, 4, 5, 6, 7, 7]


def test_a_refusal_takes_no_other_command_with_it(open_casino):
    casino = open_casino()
    guests = [party(casino, 1)[0] for _ in range(12)]
    orders = [bet(guest) for guest in guests]
    orders[5], orders[9] = bet(guests[5], ante=500), bet(guests[9], table="nowhere")
    answers = at_once(casino, orders)
    assert (answers[5], answers[9]) == ("insufficient_funds", "no_such_table")
    assert [guest.won for guest in guests] == [0 if n in (5, 9) else -30 for n in range(12)]
    assert audit(casino.database).ok


def test_one_wallet_is_not_overdrawn_within_a_batch(open_casino):
    casino = open_casino()
    [guest], orders = party(casino, 1), []
    for _ in range(12):
        guest.table = casino.open_table(guest.id)
        guest.send("sit")
        orders.append(bet(guest, ante=40))
    assert at_once(casino, orders).count("insufficient_funds") == 4
    assert guest.won == -8 * 120


def test_royals_in_one_batch_are_paid_in_turn(open_casino):
    casino = open_casino(deck_for=stacked(*[deck_of(ROYAL, dealer=UNQUALIFIED)] * 2))
    guests = [party(casino, 1)[0] for _ in range(2)]
    for guest in guests:
        guest.bet(jackpot=True)
    call = Decide(id=uuid4(), type="call", round=1)
    casino.command_all([Order(guest.table, guest.id, call) for guest in guests])
    prizes = [guest.view["last_round"]["seats"][0]["prize"] for guest in guests]
    assert prizes == [dollars(10_000) + 140, dollars(10_000)]
