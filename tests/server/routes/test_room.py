"""Short codes, and a room's routes."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from caribbean_stud.casino.codes import bare, new_short_code
from caribbean_stud.casino.join_codes import UNPLAYED_SECONDS
from caribbean_stud.casino.storage.history import BREAK_SECONDS
from caribbean_stud.server.guards.limits import Limits, Rate
from tests.casino.guests import FLUSH, QUALIFIED
from tests.server.clients import pushed, refusal
from tests.support import deck_of, stacked

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def code_of(host):
    return host.get(f"{host.table}/invite")["code"]


def join(client, code):
    return client.http.post("/api/join", json={"code": code})


def test_a_short_code_has_nothing_to_mistake():
    codes = [new_short_code(Random(seed).randbytes(16)) for seed in range(500)]
    assert len(set(codes)) == 500
    assert not set("".join(codes)) & set("0O1IL5S8B2Z6U")
    assert all(len(code) == 7 and bare(code) == code for code in codes)
    assert not any(code[n] == code[n + 1] for code in codes for n in range(6))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" kmp-4r7t\n", "KMP4R7T"),
        ("ＫＭＰ　４Ｒ７Ｔ", "KMP4R7T"),
        ("ㅏㅡㅔ4ㄱ7ㅅ", "KMP4R7T"),
        ("ㅏㅡㅖ4ㄲ7ㅆ", "KMP4R7T"),
        ("닭3와", "EKFR3DHK"),
        ("궯ㅄ9", "RNPFQQT9"),
    ],
)
def test_a_code_is_read_in_any_case_and_spacing_and_from_a_korean_keyboard(typed, meant):
    assert bare(typed) == meant


def test_any_tables_code_leads_to_it_until_play_has_ended(serve, clock):
    client = serve()
    host, guest = client().join(), client()
    code = code_of(host)
    assert f"/api/tables/{join(guest, ' '.join(code.lower())).json()['id']}" == host.table
    for wrong in ("", code[:-1], "\0", "é" * 900, "☃"):
        assert refusal(join(guest, wrong)) == (404, "bad_code")
    clock.advance(UNPLAYED_SECONDS - 1)
    host.play("fold")
    clock.advance(BREAK_SECONDS - 1)
    assert code_of(host) == code
    clock.advance(2)
    assert refusal(join(guest, code)) == (404, "bad_code")
    code = code_of(host)
    host.play("fold", round=2)
    assert join(guest, code).status_code == 200
    host.send("leave")
    assert refusal(join(guest, code)) == (404, "bad_code")


@on_sqlite
def test_wrong_codes_are_limited_and_right_ones_never(serve):
    limits = Limits(codes=Rate("codes", 2, 0.001), guesses=Rate("codes", 6, 0.001))
    host = serve(limits=limits)().join()
    code = code_of(host)
    assert [join(host, "CDC4343").status_code for _ in range(3)] == [404, 404, 429]
    assert {join(host, code).status_code for _ in range(20)} == {200}


def test_a_room_joins_at_once_by_its_code_and_ends_with_a_spreadsheet(serve):
    client = serve(deck_for=stacked(deck_of(FLUSH, dealer=QUALIFIED)))
    host = client().join("=1+1", tournament={"hands": 1, "name": " 송년의 밤 "})
    code, path = code_of(host), host.table.replace("tables", "tournaments")
    names = ['Bo, "the" Fish', "민아", "007", *(f"Guest {n}" for n in range(4))]

    def arrive(name):
        guest = client()
        return guest.join(name, f"/api/tables/{join(guest, code).json()['id']}")

    with ThreadPoolExecutor(7) as at_once:
        guests = [host, *at_once.map(arrive, names)]
    [far] = [guest for guest in guests if guest.table != host.table]
    assert code_of(far) == code
    assert far.table.endswith(join(far, code).json()["id"])
    host.send("start").raise_for_status()
    far.play("call")
    with far.socket() as socket:
        for type in ("bet", "fold"):
            for guest in guests:
                if guest is not far:
                    guest.send(type, round=1, ante=1000).raise_for_status()
        ended = pushed(socket, lambda view: view["tournament"]["result"])["tournament"]

    room = client().get(path)
    assert (room["name"], room["state"], room["played"]) == ("송년의 밤", "finished", 1)
    assert [(each["table"], each["place"]) for each in room["standings"]] == [(2, 1), *[(1, 2)] * 7]
    assert refusal(join(far, code)) == (404, "bad_code")
    result = f"/api/results/{ended['result']}"
    assert far.get(f"{result}/honours")["biggest_win"] == {"seats": [8], "amount": 11_000}
    saved = far.http.get(f"{result}.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(saved)))
    assert (rows[0]["chips"], rows[0]["amount"], rows[0]["table"]) == ("111000", "1110.00", "2")
    assert {row["name"] for row in rows} >= {"'=1+1", "'007", *names[:2]}
    host.send("rematch")
    assert join(client(), code_of(host)).status_code == 200


@on_sqlite
def test_a_plain_table_is_no_tournament_and_an_events_name_is_checked(serve):
    host = serve()().join()
    path = host.table.replace("tables", "tournaments")
    assert refusal(host.http.get(path)) == (404, "no_such_tournament")
    named = host.http.post("/api/tables", json={"tournament": {"name": "x" * 41}})
    assert refusal(named) == (422, "bad_name")
