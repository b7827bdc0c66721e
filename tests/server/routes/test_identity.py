"""Carrying a player to another browser, and signing out."""

import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from websockets import ConnectionClosed

from tests.faults.acts import contents
from tests.server.clients import pushed, refusal


def link_of(player, **wanted):
    return player.http.post("/api/me/link", json=wanted).raise_for_status().json()


def code_of(player):
    return player.http.post("/api/me/code").raise_for_status().json()["code"]


def claim(client, token, **more):
    return client.http.post("/api/me/claim", json={"token": token, **more})


def name_of(client):
    return client.http.get("/api/me").json().get("name")


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        pushed(socket, lambda view: False)
    return closed.value.rcvd.code


def test_the_name_chips_seat_and_cards_come_along(serve):
    client = serve()
    old, new = client().join("Ann"), client().join("Bo")
    you = old.send("bet", round=1, ante=1000).json()["you"]
    id = old.table.rpartition("/")[2]
    link = link_of(old, table=id)
    assert link["url"].endswith(f"/move#{link['token']}")

    assert "set-cookie" not in new.http.get(link["url"]).raise_for_status().headers
    preview = new.http.post("/api/me/link/preview", json=link).json()
    assert preview == {"name": "Ann", "table": id, "already": False, "browsers": 1}
    assert new.get("/api/me")["name"] == "Bo"
    assert claim(new, link["token"], keep=True).json()["name"] == "Ann"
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
    kept, code = link_of(owner)["token"], code_of(owner)
    claim(new, code, keep=True)
    stored = contents(database)
    assert (len(stored["links"]), len(stored["browsers"])) == (1, 2)
    for secret in (kept, code, code.replace("-", ""), new.http.cookies["caribbean_stud"]):
        assert secret not in str(stored)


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


def test_a_code_lasts_and_is_read_however_it_was_copied(serve, clock):
    client = serve()
    code = code_of(client().join("Ann"))
    assert re.fullmatch(r"([0-9A-HJKMNP-TV-Z]{4}-){4}[0-9A-HJKMNP-TV-Z]{4}", code)
    clock.advance(10 * 365 * 24 * 3600)
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    misread = code.replace("0", "O").replace("1", "l").replace("-", "–")
    for typed in (
        code,
        code.lower().replace("-", ""),
        f" {code.replace('-', ' ')}\n",
        wide,
        misread,
    ):
        assert claim(client(), typed).json()["name"] == "Ann"


def test_a_new_code_replaces_the_old(serve):
    client = serve()
    ann = client().join("Ann")
    old, new = code_of(ann), code_of(ann)
    assert refusal(claim(client(), old)) == (404, "bad_link")
    assert claim(client(), new).json()["name"] == "Ann"


def test_nothing_claims_a_player_who_has_no_code(serve):
    client = serve()
    client().join()
    assert {refusal(claim(client(), typed)) for typed in ("", "-", "None")} == {(404, "bad_link")}


def test_a_code_is_offered_after_five_hands_until_there_is_one(serve):
    ann = serve()().join()
    for round in range(1, 6):
        assert not ann.get("/api/me")["offer_code"]
        ann.play("fold", round)
    assert ann.get("/api/me")["offer_code"]
    code_of(ann)
    assert (ann.get("/api/me")["offer_code"], ann.get("/api/me")["has_code"]) == (False, True)


def test_a_whole_room_at_one_address_can_bring_right_codes(serve):
    client = serve()
    code, phone = code_of(client().join()), client()
    assert {claim(phone, code).status_code for _ in range(60)} == {200}


def test_a_borrowed_phone_goes_back_to_its_owner_and_shows_no_more_cards(serve):
    client = serve()
    ann, lent, own = client().join("Ann"), client().join("Bo"), client()
    code = code_of(ann)
    claim(lent, code)
    spare = link_of(lent)["token"]
    with lent.socket(ann.table) as socket, lent.socket(ann.table, "?screen=true") as screen:
        assert pushed(socket)["you"]["name"] == "Ann"
        claim(own, code)
        assert close_code(socket) == 4401
        own.table = ann.table
        assert own.send("bet", round=1, ante=1000).json()["you"]["cards"]
        assert pushed(screen, lambda view: view["phase"] == "deciding")
    assert [name_of(each) for each in (ann, lent, own)] == [None, "Bo", "Ann"]
    assert lent.get(ann.table)["you"]["cards"] == []
    assert refusal(claim(lent, spare)) == (404, "bad_link")


def test_signing_out_spoils_that_cookie_alone(serve):
    client = serve()
    ann, other = client().join("Ann"), client().join("Bo")
    claim(other, code_of(ann), keep=True)
    copied = {"Cookie": f"caribbean_stud={other.http.cookies['caribbean_stud']}"}
    with ann.socket() as stays, other.socket(ann.table) as goes:
        other.http.post("/api/me/sign-out").raise_for_status()
        assert close_code(goes) == 4401
        ann.send("bet", round=1, ante=1000)
        assert pushed(stays, lambda view: view["you"]["cards"])
    assert not other.http.cookies
    assert refusal(client().http.get("/api/me", headers=copied)) == (401, "no_player")


def test_signing_out_can_hand_a_phone_back(serve):
    client = serve()
    ann, lent = client().join("Ann"), client().join("Bo")
    code = code_of(ann)
    for _ in range(10):
        claim(lent, code)
    lent.http.post("/api/me/sign-out", json={"hand_back": True}).raise_for_status()
    assert name_of(lent) == "Bo"


def test_signing_out_keeps_a_player_of_another_casino(serve):
    client = serve()
    ours, theirs = client().join().http.cookies["caribbean_stud"], "0" * 64
    both = {"Cookie": f"caribbean_stud={ours}.{theirs}"}
    assert client().http.post("/api/me/sign-out", headers=both).cookies["caribbean_stud"] == theirs


def test_a_record_goes_only_to_those_who_played_in_it(serve):
    client = serve()
    ann = client().join("Ann")
    ann.play("fold")
    late, path = client().join("Bo", ann.table), f"{ann.table}/rounds/1"
    assert ann.get(path)["seats"][0]["cards"]
    assert refusal(late.http.get(path)) == (403, "not_your_round")
    assert refusal(client().http.get(path)) == (401, "no_player")


def test_a_claim_whose_answer_is_lost_can_be_sent_again_by_its_sender_alone(serve):
    client = serve()
    token, id = link_of(client().join("Ann"))["token"], str(uuid4())
    claim(lost := client(), token, id=id).raise_for_status()
    for other in ({}, {"id": str(uuid4())}):
        assert refusal(claim(client(), token, **other)) == (404, "bad_link")
    assert claim(client(), token, id=id).json()["name"] == "Ann"
    assert name_of(lost) is None
