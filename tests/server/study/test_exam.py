"""The dealer's exam: its answers are the game's, and its links never change."""

import json
from collections import Counter
from hashlib import sha256

import pytest

from caribbean_stud import Card, Hand, Round, Rules
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.extras import Bonus, Swap
from caribbean_stud.game.money import MOST_MONEY
from caribbean_stud.game.rules import PRESETS
from caribbean_stud.game.settlement import Wager
from caribbean_stud.study.exam import exam
from caribbean_stud.study.showdowns import skills

EVERYTHING = Rules(max_payout=100_000, bonus=Bonus(), swap=Swap(), share_fixed_prizes=True)
TABLES = [*map(Rules.preset, PRESETS), EVERYTHING, Rules(jackpot_enabled=False)]


def replayed(round, rules):
    """The same cards and bets, played through the game's own `Round`, which knows no faults."""
    places = dict(enumerate(round["dealer"]["cards"], 35))
    for seat in round["seats"]:
        cards, swap = seat["cards"], seat["swap"]
        if swap:
            cards = [swap["discarded"] if card == swap["drawn"] else card for card in cards]
            places[39 + seat["seat"]] = swap["drawn"]
        places |= dict(enumerate(cards, 5 * seat["seat"] - 5))
    placed = {place: Card.parse(card) for place, card in places.items()}
    spare = iter(card for card in DECK if card not in placed.values())
    deck = tuple(placed[place] if place in placed else next(spare) for place in range(52))
    wagers = {s["seat"]: Wager(s["ante"], s["coin"], s["bonus"]) for s in round["seats"]}
    played = Round(wagers, deck, rules)
    for seat in round["seats"]:
        if seat["swap"]:
            played = played.swap(seat["seat"], Card.parse(seat["swap"]["discarded"]))
        played = played.decide(seat["seat"], "call" if seat["call"] else "fold")
    return played.finish(round["meter"])


def faults_at(seat, rules):
    """What a supervisor would see, by the bet at fault."""
    dealt = seat["swap"]["dealt_category"] if seat["swap"] else None
    hand = Hand.parse(" ".join(seat["cards"])).category if dealt is None else dealt
    bonus = seat["bonus"]
    seen = {
        ("game", "wrong_call"): seat["call"] not in (0, 2 * seat["ante"]),
        ("game", "ante_limits"): not rules.min_ante <= seat["ante"] <= rules.max_ante,
        ("bonus", "bonus_limits"): bonus
        and not rules.bonus.min_bet <= bonus <= rules.bonus.max_bet,
        ("jackpot", "no_light"): rules.prizes[hand] and not seat["coin"],
    }
    return dict(fault for fault, there in seen.items() if there)


@pytest.mark.parametrize("rules", TABLES)
def test_every_step_is_the_games_answer_or_a_fault_that_can_be_seen(rules):
    tested, sizes = Counter(), set()
    for round in (each for seed in range(3) for each in exam(seed, 24, rules)["rounds"]):
        showdown = replayed(round, rules)
        folds, dealer, *steps = round["steps"]
        folded = [seat for seat, result in showdown.seats.items() if result.outcome == "fold"]
        assert (folds["about"], round["folds"]) == ("folds", folded)
        assert folds["net"] == sum(showdown.seats[seat].ante_net for seat in folded)
        assert dealer["right"] == ["yes" if showdown.dealer_qualifies else "no"]
        assert [step["seat"] for step in steps] == sorted(step["seat"] for step in steps)
        for seat in round["seats"]:
            result, faults = showdown.seats[seat["seat"]], faults_at(seat, rules)
            own = {step["about"]: step for step in steps if step["seat"] == seat["seat"]}
            assert ("game" in own, "bonus" in own) == (seat["call"] > 0, seat["bonus"] > 0)
            assert faults.keys() <= own.keys()
            assert "jackpot" in own or not result.prize
            live = seat["bonus"] or (seat["coin"] and rules.pays_after_fold)
            assert (seat["seat"] in round["kept"]) == bool(live and not seat["call"])
            game = result.ante_net + result.call_net
            nets = {"game": game, "bonus": result.bonus_net, "jackpot": result.prize}
            for bet, step in own.items():
                net = 0 if bet in faults else nets[bet]
                move = faults.get(bet, "pay" if net > 0 else "take" if net else "push")
                assert (step["right"][0], step["net"]) == (move, net)
                assert step["right"][1:] == ["push"] * (move == "no_light")
        tested.update({step["skill"] for step in round["steps"]})
        sizes.add(len(round["seats"]))
    assert tested.keys() == {*skills(rules), "folds", "faults"}
    assert (tested["faults"], sizes) == (36, {4, 5, 6, 7})


@pytest.mark.parametrize("skill", skills(EVERYTHING))
def test_a_skill_that_is_practised_comes_up_in_most_rounds(skill):
    rounds = exam(1, 20, EVERYTHING, skill)["rounds"]
    assert sum(any(step["skill"] == skill for step in each["steps"]) for each in rounds) >= 14


@pytest.mark.parametrize(("preset", "paid"), [("standard", False), ("uk", True)])
def test_a_folded_flush_is_paid_only_where_the_rules_say(preset, paid):
    for round in exam(1, 5, Rules.preset(preset), "folds")["rounds"]:
        claims = [s for s in round["steps"] if s["about"] == "jackpot" and s["skill"] == "folds"]
        assert [step["net"] > 0 for step in claims] == [paid]


def test_a_shared_link_gives_the_same_rounds_for_good():
    def digest(rules):
        rounds = [
            [
                each["dealer"]["cards"],
                [[seat[key] for key in ("cards", "ante", "call")] for seat in each["seats"]],
                [[step["seat"], step["right"], step["net"]] for step in each["steps"]],
            ]
            for each in exam(2024, 12, rules)["rounds"]
        ]
        return sha256(json.dumps(rounds).encode()).hexdigest()[:12]

    assert [digest(Rules()), digest(EVERYTHING)] == ["751e9999479d", "f5221b9d56bf"]
    assert exam(7, 2, Rules())["rounds"] == exam(7, 9, Rules())["rounds"][:2]
    assert exam(7, 2, Rules()) != exam(8, 2, Rules())


def test_no_ante_is_planted_outside_limits_that_have_no_outside():
    rules = Rules(min_ante=100, max_ante=MOST_MONEY - 100, max_payout=1)
    moves = {s["right"][0] for r in exam(1, 9, rules, "faults")["rounds"] for s in r["steps"]}
    assert moves & {"wrong_call", "ante_limits"} == {"wrong_call"}


def test_the_route_answers_for_the_rules_named_and_bounds_the_length(serve):
    ask = serve()().http.get
    answer = ask("/api/exam?preset=won&seed=5&rounds=2").json()
    assert answer == json.loads(json.dumps(exam(5, 2, Rules.preset("won"))))
    assert [ask(f"/api/exam?rounds={n}").status_code for n in (0, 30, 31)] == [422, 200, 422]
