"""No answer holds up another, and honours tell no more than the table did."""

import asyncio
import os
import time

import pytest

from caribbean_stud import Rules, Wager
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.odds.simulation.plan import plan_in_steps
from caribbean_stud.server.analyst import queue as analyst
from caribbean_stud.server.analyst.memory import Memory
from caribbean_stud.study import steps
from caribbean_stud.study.coach import review
from tests.casino.guests import JUNK, PAIR, QUALIFIED, ROYAL, party
from tests.server.study.test_coach import counted, with_analyst
from tests.support import deck_of, stacked

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def slowly(length):
    begun = os.urandom(8)
    for _ in range(length):
        time.sleep(steps.STEP_SECONDS)
        yield
    return begun


def test_a_question_is_answered_between_the_steps_of_counts_even_from_the_same_address():
    async def work(helper):
        counts = [asyncio.create_task(counted(helper, "party", slowly, 4)) for _ in range(5)]
        await asyncio.sleep(0)
        assert await counted(helper, "party", abs, -7) == 7
        assert not any(count.done() for count in counts)
        assert len(set(await asyncio.gather(*counts))) == 5

    with_analyst(work)


def test_one_askers_counts_leave_room_for_anothers():
    async def work(helper):
        many = range(analyst.COUNTING)
        greedy = [asyncio.create_task(counted(helper, "greedy", slowly, 5)) for _ in many]
        await counted(helper, "greedy", abs, 0)
        await asyncio.sleep(0)
        await counted(helper, "patient", slowly, 3)
        assert not any(count.done() for count in greedy)

    with_analyst(work)


def test_work_under_way_is_joined_and_outlasts_its_asker_and_other_answers():
    async def run():
        memory, begun, go = Memory(1), [], asyncio.Event()

        async def count():
            begun.append(True)
            await go.wait()
            return 7

        first = asyncio.create_task(memory.recall("honours", count))
        for other in range(3):
            await memory.recall(other, lambda: asyncio.sleep(0))
        first.cancel()
        go.set()
        assert [await memory.recall("honours", count) for _ in range(2)] == [7, 7]
        assert len(begun) == 1

    asyncio.run(run())


def finished(count):
    """Its answer, and how often it could have been put aside."""
    pauses = 0
    try:
        while True:
            next(count)
            pauses += 1
    except StopIteration as end:
        return end.value, pauses


@on_sqlite
@pytest.mark.parametrize("swap", [False, True])
def test_honours_show_no_folded_hand_and_still_judge_the_fold(open_casino, swap):
    decks = (deck_of(folded, PAIR, dealer=QUALIFIED, draws="9d") for folded in (ROYAL, JUNK))
    casino = open_casino(deck_for=stacked(*decks))

    def earned(folded):
        ann, bo = party(casino, 2, preset="oasis", tournament=Tournament(1))
        ann.send("start")
        for guest in (ann, bo):
            guest.bet(jackpot=True)
        if swap:
            ann.send("swap", card=folded[:2])
        ann.send("fold")
        work = casino.honours(bo.send("call")["tournament"]["result"])
        assert finished(review(casino.past_rounds(ann.id, 9, None, ann.table)))[1] == 1
        return finished(work.function(*work.arguments))

    found, pauses = earned(ROYAL)
    assert found["best_decisions"]["seats"] == [2]
    assert found["best_hand"] == earned(JUNK)[0]["best_hand"]
    assert (found["best_hand"]["seats"], found["best_hand"]["category"]) == ([2], "pair")
    assert pauses == 2


def test_a_long_trip_can_be_put_aside_often():
    plan, pauses = finished(plan_in_steps(Rules(), Wager(1000), 10**6, 5000, "optimal", 0, 1))
    assert plan.trips == 1000
    assert pauses > 10
