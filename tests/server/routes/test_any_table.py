"""Choosing a table over HTTP, and being coached by its rules."""

import pytest

from caribbean_stud import Rules
from caribbean_stud.game.rules import PRESETS
from caribbean_stud.odds import advise, analyze
from caribbean_stud.server.guards import limits
from tests.casino.guests import QUALIFIED
from tests.server.clients import refusal
from tests.support import deck_of, stacked

DRAW = "2s 5s 7s 9s Jc"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


def at(client, **wanted):
    id = client.http.post("/api/tables", json=wanted).raise_for_status().json()["id"]
    client.table = f"/api/tables/{id}"
    return client.send("sit").json()


def test_each_preset_opens_with_the_rules_that_are_listed(serve):
    client = serve()().join()
    presets = client.get("/api/presets")["presets"]
    assert [(each["name"], each["house"]) for each in presets] == [
        (name, name == "standard") for name in PRESETS
    ]
    for each in presets:
        view = at(client, preset=each["name"])
        assert view["rules"] == each["rules"]
        assert client.get(f"/api/rules?table={view['id']}")["rules"] == each["rules"]
        assert client.get(f"/api/house?preset={each['name']}")["meter"] == view["meter"]


def test_a_table_says_how_it_differs(serve):
    view = at(serve()().join(), rules='currency = "EUR"\n[pays]\nflush = 6\n[swap]')
    assert view["settings"]["differences"] == ["pays.flush", "swap", "currency"]
    assert (view["settings"]["chips_shared_by"], view["settings"]["antes_needed"]) == ("table", 4)


@pytest.mark.parametrize(
    ("wanted", "refused"),
    [
        ({"preset": "/etc/passwd"}, (422, "no_such_preset")),
        ({"preset": "won", "rules": ""}, (422, "bad_request")),
        ({"rules": {"swap": {}}}, (422, "bad_request")),
        ({"rules": "[pays]\nflsh = 6"}, (422, "unknown_key")),
        ({"rules": "[pays]\nflush = 99999999999"}, (422, "bad_rules")),
        ({"rules": "#" * 20_000}, (413, "body_too_large")),
    ],
)
def test_bad_rules_are_refused_with_nothing_opened(serve, wanted, refused):
    client = serve()().join()
    assert refusal(client.http.post("/api/tables", json=wanted)) == refused
    assert len(client.get("/api/me")["wallets"]) == 1


def test_the_coach_prices_all_five_discards_and_reviews_the_swap(serve):
    deck = deck_of(DRAW, dealer=QUALIFIED, draws="Qs")
    client = serve(deck_for=stacked(deck, deck, deck))().join()
    id = at(client, preset="oasis")["id"]
    exact = advise(DRAW, "2d", rules=Rules.preset("oasis"))
    values = {str(card): float(1_000 * value) for card, value in exact.swaps.items()}
    for round, (discard, decision) in enumerate(
        [("Jc", "call"), (None, "fold"), ("Jc", "fold")], 1
    ):
        client.send("bet", round=round, ante=1_000)
        advice = client.get(f"{client.table}/advice")
        assert (advice["swap"], advice["draw"]) == ("Jc", "flush")
        assert {each["card"]: each["value"] for each in advice["swaps"]} == values
        if discard:
            client.send("swap", round=round, card=discard)
            after = client.get(f"{client.table}/advice")
            assert (after["decision"], after["swaps"]) == ("call", [])
        client.send(decision, round=round)

    assert client.get("/api/me/review")["rounds"] == []
    thrown_away, never_swapped, right = client.get(f"/api/me/review?table={id}")["rounds"]
    assert (right["cost"], right["expected"]) == (0, values["Jc"])
    assert never_swapped["cost"] == pytest.approx(values["Jc"] + 1_000)
    assert thrown_away["cost"] == pytest.approx(after["call_value"] + 1_000)


def test_a_long_count_gives_its_progress_to_whoever_asks_for_it(serve, monkeypatch):
    monkeypatch.setattr(limits, "PROGRESS_SECONDS", 0.005)
    client, told = serve()(), []
    while (answer := client.http.get("/api/edge?preset=oasis&progress=true")).status_code == 202:
        told.append(answer.json()["progress"])
    assert told == sorted(told)
    assert len(set(told)) > 5
    assert answer.json()["house_edge_exact"] == str(analyze(Rules.preset("oasis")).house_edge)


def test_the_odds_form_takes_every_rule_and_uses_the_command_lines_ante(serve):
    form = {
        "currency": "KRW",
        "limits": {
            "min_ante": "5천",
            "max_ante": "50만",
            "ante_step": "1000",
            "max_payout": "10만",
        },
        "jackpot": {"enabled": "false"},
        "bonus": {"min_bet": "1,000원"},
        "bonus_pays": {"flush": "20배"},
    }
    odds = serve()().http.post("/api/odds", json=form).json()
    rules = Rules.parse(odds["rules_file"])
    exact = analyze(rules, ante=5_000)
    assert (rules.bonus.pays["flush"], rules.has_jackpot, odds["can_open"]) == (20, False, True)
    assert (odds["yours"]["ante"], odds["yours"]["house_edge"]) == (5_000, float(exact.house_edge))
    assert odds["yours"]["bonus"]["expected_return"] == float(exact.bonus.expected_return)


@pytest.mark.parametrize(
    ("form", "fields"),
    [
        ({"currency": "CHF", "ante": "5"}, {"currency": "bad_currency"}),
        ({"swap": {"fee": "11"}}, {"swap.fee": "bad_rules"}),
        ({"bonus": {"min_bet": "50", "max_bet": "20"}}, {"bonus.min_bet": "bad_limits"}),
        ({"limits": {"ante_step": "2", "min_ante": "5"}}, {"limits.min_ante": "bad_rules"}),
        ({"currency": "KRW", "prizes": {"flush": "$50"}}, {"prizes.flush": "bad_money"}),
    ],
)
def test_it_names_the_field_at_fault(serve, form, fields):
    assert serve()().http.post("/api/odds", json=form).json()["fields"] == fields
