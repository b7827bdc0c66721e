"""Carrying a player to another browser."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from tests.faults.acts import by_hand
from tests.web.clients import refusal


def link_of(player, **wanted):
    return player.http.post("/api/me/link", json=wanted).raise_for_status().json()


def claim(client, token):
    return client.http.post("/api/me/claim", json={"token": token})


def test_the_name_chips_seat_and_cards_come_along(serve):
    client = serve()
    old, new = client().join("Ann"), client().join("Bo")
    you = old.send("bet", round=1, ante=1000).json()["you"]
    id = old.table.rpartition("/")[2]
    link = link_of(old, table=id)
    assert link["url"].endswith(f"/move#{link['token']}")

    assert "set-cookie" not in new.http.get(link["url"]).raise_for_status().headers
    preview = new.http.post("/api/me/link/preview", json=link).json()
    assert preview == {"name": "Ann", "table": id, "already": False}
    assert new.get("/api/me")["name"] == "Bo"
    assert claim(new, link["token"]).json()["name"] == "Ann"
    assert new.get(old.table)["you"] == old.get(old.table)["you"] == you


def test_it_works_once_even_for_eight_at_a_time(serve):
    client = serve()
    token, rivals = link_of(client().join())["token"], [client() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda each: claim(each, token).status_code, rivals))
    assert statuses == [200, *[404] * 7]


def test_it_lasts_ten_minutes(serve, clock):
    client = serve()
    owner = client().join()
    first, second = link_of(owner), link_of(owner)
    clock.advance(599)
    claim(client(), first["token"]).raise_for_status()
    clock.advance(1)
    assert refusal(claim(client(), second["token"])) == (404, "bad_link")


def test_only_hashes_are_stored(serve, database):
    client = serve()
    owner, new = client().join(), client()
    kept = link_of(owner)["token"]
    claim(new, link_of(owner)["token"])
    with by_hand(database) as db:
        stored = [db.execute(text(f"SELECT * FROM {name}")).one() for name in ("links", "browsers")]
    assert kept not in str(stored)
    assert new.http.cookies["caribbean_stud"] not in str(stored)


@pytest.mark.parametrize("path", ["/api/me/claim", "/api/me/link/preview"])
def test_guessing_is_limited(serve, path):
    guesser = serve()()
    guesses = [b'{"token": "\\ud800\\u0000"}', *[b'{"token": "%d"}' % n for n in range(60)]]
    answers = [refusal(guesser.http.post(path, content=guess)) for guess in guesses]
    assert set(answers[1:30]) == {(404, "bad_link")}
    assert (429, "too_many_links") in answers


def test_a_stranger_or_a_missing_table_gets_no_link(serve):
    client = serve()
    assert refusal(client().http.post("/api/me/link")) == (401, "no_player")
    nowhere = client().join().http.post("/api/me/link", json={"table": "nowhere"})
    assert refusal(nowhere) == (404, "no_such_table")
