"""Advice at the table, the review afterwards, and the analyst behind them."""

import asyncio
import os
import random
import time
from fractions import Fraction

import pytest

from caribbean_stud import Rules
from caribbean_stud.app.questions.asking import Work
from caribbean_stud.game.cards import DECK, parse_cards
from caribbean_stud.server.analyst import queue as analyst
from caribbean_stud.server.analyst.queue import Analyst
from caribbean_stud.server.guards.limits import TooMany
from tests.casino.guests import FLUSH, UNQUALIFIED
from tests.server.clients import refusal
from tests.support import deck_of, stacked

ACE_KING, DEALER_HANDS = "As Kd Jh 8c 3s", 163_185
THREE_UP, QUEEN_UP = "2c 2d 5h 9s 3d", "2c 2d 5h 9s Qd"
CALLING_A_THREE, CALLING_A_QUEEN = (1_000 * total / DEALER_HANDS for total in (-136_252, -191_103))


def coin_at(meter):
    """The published worth of a coin, in cents."""
    return (59_860_000 + 7.6 * meter) / 2_598_960


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


def test_advice_prices_the_hand_in_cents_at_this_ante(serve):
    client = serve(deck_for=stacked(deck_of(ACE_KING, dealer=THREE_UP)))().join()
    assert refusal(client.http.get(f"{client.table}/advice")) == (409, "not_in_round")
    client.send("bet", round=1, ante=1_000)
    advice = client.get(f"{client.table}/advice")
    assert (advice["decision"], advice["reason"], advice["round"]) == ("call", "holds_up_card", 1)
    assert (advice["call_value"], advice["fold_value"]) == (pytest.approx(CALLING_A_THREE), -1_000)
    assert sum(advice["chances"].values()) == pytest.approx(1)


def test_no_card_that_the_player_cannot_see_changes_the_advice(serve):
    mine, up, shuffled = parse_cards(ACE_KING), parse_cards("3d"), random.Random(5)
    rest = [card for card in DECK if card not in mine + up]
    others = [shuffled.sample(rest, len(rest)) for _ in range(12)]
    new = serve(deck_for=stacked(*((*mine, *cards[:34], *up, *cards[34:]) for cards in others)))
    client = new().join()
    for _ in range(6):
        client.send("add_bot")
    answers, dealers = [], set()
    for round in range(1, len(others) + 1):
        client.send("bet", round=round, ante=1_000)
        answers.append({**client.get(f"{client.table}/advice"), "round": None})
        dealers.add(tuple(client.send("fold", round=round).json()["last_round"]["dealer"]["cards"]))
    assert len(dealers) == len(others)
    assert answers == [answers[0]] * len(others)


@pytest.mark.parametrize(
    ("pays", "advised"), [(1, ("fold", "weak_ace_king")), (9, ("call", "exception_call"))]
)
def test_advice_follows_the_servers_rules(serve, pays, advised):
    deck = deck_of(ACE_KING, dealer="2c 2d 5h 9s 4d")
    client = serve(Rules(pays={"high_card": pays}), deck_for=stacked(deck))().join()
    client.send("bet", round=1, ante=1_000)
    advice = client.get(f"{client.table}/advice")
    assert (advice["decision"], advice["reason"]) == advised


def test_the_review_prices_each_decision_whatever_the_cards_then_did(serve):
    decks = [deck_of(ACE_KING, dealer=dealer) for dealer in (THREE_UP, THREE_UP, QUEEN_UP)]
    client = serve(deck_for=stacked(*decks, deck_of(FLUSH, dealer=UNQUALIFIED)))().join()
    for round, decision in enumerate(("call", "fold", "call"), start=1):
        client.play(decision, round)
    client.play("fold", 4, jackpot=True)
    flush, *rounds = client.get("/api/me/review")["rounds"]
    assert [(past["net"], past["expected"], past["cost"]) for past in reversed(rounds)] == [
        (-3_000, pytest.approx(CALLING_A_THREE), 0),
        (-1_000, -1_000, pytest.approx(CALLING_A_THREE + 1_000)),
        (-3_000, pytest.approx(CALLING_A_QUEEN), pytest.approx(-1_000 - CALLING_A_QUEEN)),
    ]
    assert (flush["expected"], flush["advice"]["reason"]) == (
        pytest.approx(-1_100 + coin_at(flush["meter"])),
        "prize",
    )
    assert flush["cost"] == pytest.approx(flush["advice"]["call_value"] + 5_000 + 1_000)


def test_a_jackpot_prize_is_luck(serve):
    royal = deck_of("As Ks Qs Js Ts", dealer="2c 4d 6h 8c 9d")
    client = serve(deck_for=stacked(royal, royal))().join()
    client.play("call", 1, jackpot=True)
    client.play("call", 2)
    without, won = client.get("/api/me/review")["rounds"]
    assert won["prize"] > 1_000_000
    assert won["expected"] - without["expected"] == pytest.approx(coin_at(won["meter"]) - 100)
    assert won["cost"] == 0


def test_the_coin_is_worth_the_published_return(serve):
    coin = serve()().get("/api/coin")
    published = Fraction(598_600 + 760_000, 2_598_960)
    assert coin["base"] + coin["per_meter"] * 10_000_000 == pytest.approx(100 * published)
    assert coin["break_even_meter"] == 26_320_526


def ask(helper, asker, function, *arguments):
    return helper.answer(asker, Work(function, arguments))


def counted(helper, asker, function, *arguments):
    return helper.answer(asker, Work(function, arguments, private=True))


def with_analyst(work):
    async def run():
        helper = Analyst()
        try:
            return await work(helper)
        finally:
            helper.close()

    return asyncio.run(run())


def test_the_analyst_works_in_another_process_and_remembers_a_bounded_number_of_answers():
    async def work(helper):
        assert await ask(helper, "me", os.getpid) != os.getpid()
        first = await ask(helper, "me", os.urandom, 16)
        assert await ask(helper, "me", os.urandom, 16) == first
        for number in range(analyst.CACHED_ANSWERS):
            await ask(helper, "me", abs, number)
        assert await ask(helper, "me", os.urandom, 16) != first

    with_analyst(work)


@pytest.mark.parametrize(("askers", "most"), [(1, analyst.WAITING_FOR_ONE), (9, analyst.WAITING)])
def test_questions_beyond_the_queue_are_refused_at_once(askers, most):
    async def work(helper):
        asked = (counted(helper, str(n % askers), time.sleep, 0) for n in range(most + 3))
        return await asyncio.gather(*asked, return_exceptions=True)

    assert sum(isinstance(answer, TooMany) for answer in with_analyst(work)) == 3


def test_whoever_asks_much_keeps_only_themselves_waiting():
    async def work(helper):
        answered = []

        async def turn(asker):
            await counted(helper, asker, abs, 0)
            answered.append(asker)

        await asyncio.gather(*map(turn, ["greedy"] * 20 + ["patient"]))
        return answered

    assert with_analyst(work).index("patient") == 1


def test_the_analyst_starts_again_after_dying():
    async def work(helper):
        with pytest.raises(TooMany):
            await ask(helper, "me", os._exit, 1)
        return await ask(helper, "me", abs, -7)

    assert with_analyst(work) == 7
