"""Commands that arrive together are committed together, and still each stand or fall alone."""

import asyncio
from contextlib import closing
from unittest.mock import patch
from uuid import uuid4

from sqlalchemy import event

from caribbean_stud import RuleError
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.table.commands import Bet, Decide, Order, Sit
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.game.money import dollars
from caribbean_stud.server.batches import Batches, SeenBatches
from caribbean_stud.server.threads import Threads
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


def test_bets_and_calls_at_one_table_share_a_commit_and_each_has_its_own_result(open_casino):
    casino, commits = open_casino(), []
    guests = party(casino, 7)
    call = Decide(id=uuid4(), type="call", round=1)
    calls = [Order(guest.table, guest.id, call) for guest in guests]
    orders = [calls[0], bet(guests[0], ante=500), *map(bet, guests), bet(guests[0]), *calls]
    event.listen(casino.database.writer, "commit", commits.append)
    results = casino.command_all(orders)
    assert len(commits) == 1
    refused = {n: each.code for n, each in enumerate(results) if isinstance(each, RuleError)}
    assert refused == {0: "not_dealt", 1: "insufficient_funds", 9: "betting_closed"}
    obeyed = [each for each in results if not isinstance(each, RuleError)]
    assert [each.table.version for each in obeyed] == list(range(8, 22))
    assert [each.players[guests[1].id].balance for each in obeyed[:2]] == [100_000, 97_000]
    assert obeyed[-1] == casino.look(guests[0].table)
    assert audit(casino.database).ok


def test_a_command_that_is_twice_in_one_batch_is_obeyed_once(open_casino):
    casino = open_casino()
    first, _ = party(casino, 2)
    once, twice = casino.command_all([bet(first)] * 2)
    assert once == twice
    assert first.won == -30


def test_a_refusal_takes_no_other_command_with_it(open_casino):
    casino, commits = open_casino(), []
    guests = [party(casino, 1)[0] for _ in range(12)]
    event.listen(casino.database.writer, "commit", commits.append)
    orders = [bet(guest) for guest in guests]
    orders[5], orders[9] = bet(guests[5], ante=500), bet(guests[9], table="nowhere")
    answers = at_once(casino, orders)
    assert (answers[5], answers[9]) == ("insufficient_funds", "no_such_table")
    assert len(commits) == 2
    assert [guest.won for guest in guests] == [0 if n in (5, 9) else -30 for n in range(12)]
    assert audit(casino.database).ok


def test_another_table_does_not_wait_for_a_whole_room(open_casino):
    casino = open_casino()
    [other], crowd = party(casino, 1), [casino.admit("Guest")[0].id for _ in range(70)]
    room = casino.open_table(crowd[0], tournament=Tournament())
    orders = [*(Order(room, id, Sit(id=uuid4(), type="sit")) for id in crowd), bet(other)]
    with patch.object(casino, "command_all", wraps=casino.command_all) as commit:
        at_once(casino, orders)
    batches = [call.args[0] for call in commit.call_args_list]
    assert orders[-1] in batches[1]
    assert [each for batch in batches for each in batch if each.table == room] == orders[:-1]


def test_results_that_are_seen_at_once_share_a_commit(open_casino):
    casino, commits = open_casino(), []
    guests = party(casino, 4)
    call = Decide(id=uuid4(), type="call", round=1)
    casino.command_all([*map(bet, guests), *(Order(g.table, g.id, call) for g in guests)])
    event.listen(casino.database.writer, "commit", commits.append)

    async def see():
        with closing(Threads(casino)) as threads:
            seen = SeenBatches(threads)
            for together in (guests[:2], guests[2:3]):
                await asyncio.gather(*(seen.note((g.id, [(g.table, 1)])) for g in together))

    asyncio.run(see())
    assert [len(casino.missed_rounds(guest.id)) for guest in guests] == [0, 0, 0, 1]
    assert len(commits) == 2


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
