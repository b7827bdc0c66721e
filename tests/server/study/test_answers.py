"""The routes behind /hand, /trip and /deal."""

import json
from collections import Counter

import pytest

from caribbean_stud import Bonus, Card, Hand, Rules, Swap, Wager, settle
from caribbean_stud.odds import advise
from caribbean_stud.study.hand import weigh_hand
from caribbean_stud.study.payouts import payout_drill
from caribbean_stud.study.showdowns import Skill, skills
from caribbean_stud.study.steps import finish
from tests.server.clients import refusal

EVERYTHING = Rules(bonus=Bonus(), swap=Swap(), max_payout=100_000, share_fixed_prizes=True)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


def test_a_hand_is_the_librarys_advice_for_a_preset_or_a_links_rules(serve):
    ask, cards = serve()().http.get, "5h 6h 7h 8h Kc"
    asked = {"cards": cards, "up": "9d", "ante": "$25", "coin": True, "bonus": "2"}
    hand = ask("/api/hand", params={**asked, "form": json.dumps({"bonus": {}, "swap": {}})}).json()
    rules = Rules(swap=Swap())
    assert (hand["play"], hand["prize"]) == ("swap", 0)
    assert hand["bonus"] == {"category": "straight", "net": 2000}
    assert hand["advice"]["call_value"] == float(advise(cards, "9d").call_value * 2500)
    assert hand["by_up_card"] == {
        up: advise(cards, up, rules=rules).play for up in hand["by_up_card"]
    }
    won = ask("/api/hand", params={"cards": "AKJ83", "up": "3", "ante": "1만", "preset": "won"})
    assert won.json()["call"] == 20_000


def test_a_links_ante_and_meter_hold_unless_the_question_has_its_own(serve):
    ask, form = serve()().http.get, json.dumps({"ante": "25", "meter": "250k"})
    asked = {"cards": "As Ks Qs Js Ts", "up": "2d", "coin": True, "form": form}
    hand = ask("/api/hand", params=asked).json()
    assert (hand["ante"], hand["prize"]) == (2500, 25_000_000)
    hand = ask("/api/hand", params={**asked, "ante": "5", "meter": "20k"}).json()
    assert (hand["ante"], hand["prize"]) == (500, 2_000_000)


def test_a_refusal_names_the_field(serve):
    ask = serve()().http.get
    for query, fields in {
        "hand?cards=AsKd&up=3d": {"cards": "card_count"},
        "hand?cards=AKJ83&up=3d4d": {"up": "card_count"},
        "hand?cards=AKJ83&up=3&ante=€10": {"ante": "bad_money"},
        "hand?cards=AKJ83&up=3&bonus=1": {"bonus": "no_bonus"},
        "hand?cards=AKJ83&up=3&ante=501": {"ante": "ante_out_of_limits"},
        "trip?budget=5k&hands=5&ante=4": {"ante": "ante_out_of_limits"},
        "trip?budget=5k&hands=5&ante=7.50": {"ante": "ante_not_whole"},
        "hand?cards=AKJ83&up=3&meter=9,999.99": {"meter": "meter_below_seed"},
        "trip?budget=5k&hands=5&meter=0": {"meter": "meter_below_seed"},
        "sheet?meter=500": {"meter": "meter_below_seed"},
        "sheet?players=8": {"players": "bad_traffic"},
        "sheet.csv?coins=0": {"coins": "bad_traffic"},
        "sheet.csv?meter=500": {"meter": "meter_below_seed"},
        "trip?budget=1.000&hands=5": {"budget": "bad_money"},
        "trip?budget=500&hands=5001": {"hands": "bad_length"},
        "trip?budget=500&hours=2,5": {"hours": "bad_count"},
        "amount?text=12,50": {"text": "bad_money"},
    }.items():
        assert ask(f"/api/{query}").json()["fields"] == fields
    assert refusal(ask("/api/trip?budget=20&hours=2.5")) == (422, "bad_bankroll")
    assert refusal(ask("/api/deal?form={")) == (422, "bad_request")
    assert ask("/api/trip?budget=5k&hours=2.5").json()["hands"] == 125
    assert ask("/api/trip?budget=5k&hands=2시간 반").json()["hands"] == 125


def test_an_analyst_may_try_any_ante_and_a_meter_at_its_seed(serve):
    assert serve()().http.get("/api/sheet?ante=1,000&meter=10,000").status_code == 200


def test_each_answer_carries_the_rules_that_it_is_for(serve):
    ask = serve(Rules.preset("won"))().http.get
    rules = ask("/api/house").json()["rules"]
    for query in [
        "hand?cards=AKJ83&up=3",
        "trip?budget=1000k&hands=5",
        "deal",
        "drill?kind=weak",
        "amount?text=5",
    ]:
        # The pages compare them as text.
        assert json.dumps(ask(f"/api/{query}").json()["rules"]) == json.dumps(rules)


@pytest.mark.parametrize(
    ("cards", "up", "rules", "plays"),
    [
        ("AQJ83", "K", Rules(), ("fold", "call")),
        ("AQJ83", "As", Rules(), ("fold", "call")),
        ("AKJ83", "3", Rules(), ("call", None)),
        ("As Qd Jh 8c 3s", "K", Rules(), ("fold", None)),
        ("22345", "9", Rules(max_payout=1), ("fold", None)),
    ],
)
def test_ranks_alone_say_when_a_flush_would_change_the_play(cards, up, rules, plays):
    hand = finish(weigh_hand(cards, up, Wager(1000), rules.seed, rules))
    assert (hand["play"], hand["as_flush"]) == plays


def test_the_drill_asks_for_no_payment_that_cannot_be_typed(serve):
    ask, pays = serve()().http.get, {"flush": str(10**15)}
    for form in ({"pays": pays}, {"bonus_pays": pays}):
        assert refusal(ask("/api/deal", params={"form": json.dumps(form)})) == (422, "too_large")
    capped = {"pays": pays, "limits": {"max_payout": "1000"}}
    assert ask("/api/deal", params={"form": json.dumps(capped)}).status_code == 200


def test_the_impatient_hear_that_the_analyst_is_starting(serve, monkeypatch):
    monkeypatch.setattr("caribbean_stud.server.guards.limits.STARTING_SECONDS", 0.01)
    ask = serve()().http.get
    assert ask("/api/edge?progress=true").json() == {"progress": 0, "compiling": True}
    assert ask("/api/edge").json() == ask("/api/edge?progress=true").json()


def test_the_drill_asks_only_what_the_rules_have():
    assert skills(EVERYTHING) == list(Skill)
    assert skills(Rules(jackpot_enabled=False)) == ["qualifying", "kicker", "push", "payout"]
    assert payout_drill(Skill.CAP, 1, Rules())["skill"] == "payout"


@pytest.mark.parametrize("skill", Skill)
def test_a_showdown_tests_its_skill_and_its_answers_are_the_games(skill):
    tested = Counter()
    for seed in range(60):
        drill = payout_drill(skill, seed, EVERYTHING)
        dealer = drill["dealer"]["cards"]
        tested.update({ask["skill"] for ask in drill["asks"]})
        assert len({*dealer, *(card for seat in drill["seats"] for card in seat["cards"])}) == 20
        for ask in (each for each in drill["asks"] if each["bet"] == "game"):
            seat = drill["seats"][ask["seat"] - 1]
            hands = (Hand(map(Card.parse, cards)) for cards in (seat["cards"], dealer))
            EVERYTHING.check_ante(seat["ante"])
            assert ask["net"] == settle(*hands, seat["ante"], "call", rules=EVERYTHING).net
    assert tested[skill] >= 30


def test_a_shared_jackpot_is_explained_by_what_was_left_on_the_meter():
    for seed in range(30):
        drill = payout_drill(Skill.SHARED_JACKPOT, seed, Rules())
        for ask in (each for each in drill["asks"] if each["bet"] == "jackpot"):
            seat = drill["seats"][ask["seat"] - 1]
            tenths = {"royal_flush": 10, "straight_flush": 1}[seat["category"]]
            assert ask["net"] == seat["meter"] * tenths // 10 // seat["sharers"]
