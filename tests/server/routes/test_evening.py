"""A tournament's result, the shared screen, the coach's switch and a pasted invite."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.casino.guests import FLUSH, JUNK, PAIR, QUALIFIED
from tests.server.clients import pushed, refusal
from tests.support import deck_of, stacked


@pytest.mark.parametrize(
    ("wanted", "code"),
    [({"hands": 0}, "bad_hands"), ({"hands": 201}, "bad_hands"), ({"hands": "9"}, "bad_request")],
)
def test_a_bad_length_is_refused(serve, wanted, code):
    host = serve()().join()
    assert refusal(host.http.post("/api/tables", json={"tournament": wanted})) == (422, code)


def test_the_result_outlasts_a_rematch_and_a_new_name_and_hides_the_table(serve):
    client = serve(deck_for=stacked(*[deck_of(FLUSH, PAIR, JUNK, dealer=QUALIFIED)] * 2))
    host = client().join("Ann", tournament={"hands": 2})
    players = [host, client().join("Bo", host.table), client().join("Cy", host.table)]
    host.send("start")
    for number, decisions in enumerate(["call call fold", "fold call call"], 1):
        for player in players:
            player.send("bet", round=number, ante=1000)
        for player, decision in zip(players, decisions.split(), strict=True):
            view = player.send(decision, round=number).json()
    path = f"/api/results/{view['tournament']['result']}"
    host.http.patch("/api/me", json={"name": "Zed"})
    host.send("rematch").raise_for_status()

    result = client().get(path)
    assert [(each["name"], each["course"]) for each in result["standings"]] == [
        ("Ann", [100_000, 111_000, 110_000]),
        ("Bo", [100_000, 103_000, 106_000]),
        ("Cy", [100_000, 99_000, 96_000]),
    ]
    assert view["id"] not in json.dumps(result)
    honours = client().get(f"{path}/honours")
    assert honours["best_hand"] == {"seats": [1], "cards": FLUSH.split()[::-1], "category": "flush"}
    assert honours["biggest_win"] == {"seats": [1], "amount": 11_000}
    assert honours["best_decisions"] == {"seats": [2], "right": 2, "decisions": 2}
    rounds = players[1].get(f"/api/me/review?table={view['id']}")["rounds"]
    luck = round(sum(each["net"] - each["expected"] for each in rounds))
    assert luck > 0
    assert honours["luckiest"]["amount"] >= luck
    assert refusal(host.http.get("/api/results/no%00ne")) == (404, "no_such_result")


def test_the_coach_is_refused_where_it_is_off(serve):
    host = serve()().join()
    host.send("configure", coach=False)
    host.send("bet", round=1, ante=1000)
    assert refusal(host.http.get(f"{host.table}/advice")) == (403, "coach_off")
    asked = {"cards": "AKJ83", "up": "3", "table": host.table.rpartition("/")[2]}
    assert refusal(host.http.get("/api/hand", params=asked)) == (403, "coach_off")


def test_the_screen_is_a_spectator_even_with_a_players_cookie(serve):
    client = serve()
    host, stranger = client().join(tournament={}), client()
    guest = client().join("Bo", host.table)
    host.send("start")
    with host.socket() as own:
        assert not pushed(own)["shared_screen"]
        with host.socket(query="?screen=true") as screen:
            pushed(own, lambda view: view["shared_screen"])
            for player in (host, guest):
                sent = player.send("bet", round=1, ante=2500).json()
                shown = pushed(screen, lambda view, v=sent["version"]: view["version"] == v)
                assert sent["shared_screen"]
                assert shown == stranger.get(host.table) == host.get(f"{host.table}?screen=true")
            assert shown["phase"] == "deciding"
        pushed(own, lambda view: not view["shared_screen"])


def test_a_pasted_invite_has_a_preview_that_tells_nothing(serve):
    host = serve(public_url="https://stud.example")().join("Ann", tournament={})
    id = host.table.rpartition("/")[2]
    page = host.http.get(f"/t/{id}").text
    nowhere = "a" * 24  # the page asks for its own view, and says nothing else of its table
    assert (
        page.replace(f"/api/tables/{id}", f"/api/tables/{nowhere}")
        == host.http.get(f"/t/{nowhere}").text
    )
    tags = dict(re.findall(r'property="og:(\w+)" content="(.+)"', page))
    assert tags.keys() >= {"title", "description"}
    picture = host.http.get(tags["image"].removeprefix("https://stud.example"))
    assert Image.open(BytesIO(picture.content)).size == (1200, 630)


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("/T/{ID}/TV", "/t/{id}/tv"),
        ("/t/{id}/tv/", "/t/{id}/tv"),
        ("/r/{id}).", "/r/{id}"),
        ("/odds/?a=1", "/odds?a=1"),
    ],
)
def test_a_mangled_link_is_mended_without_naming_a_host(serve, pasted, meant):
    ids = {"id": "a" * 24, "ID": "A" * 24}
    assert serve()().http.get(pasted.format(**ids)).headers["location"] == meant.format(**ids)
