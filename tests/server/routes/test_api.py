"""The HTTP and WebSocket interface, on a real server."""

import pytest
from pydantic import TypeAdapter
from websockets.exceptions import InvalidStatus

from caribbean_stud import Rules, verify
from caribbean_stud.casino.views.shapes import View
from caribbean_stud.server.bundle import bundle
from caribbean_stud.server.routes import router
from tests.casino.guests import PAIR, QUALIFIED
from tests.server.clients import pushed, refusal
from tests.support import deck_of, stacked


def test_a_guest_walks_in_with_a_thousand_dollars(serve):
    client = serve()()
    assert refusal(client.http.get("/api/me")) == (401, "no_player")
    id = client.http.post("/api/players", json={"name": "Mina"}).json()["id"]
    nothing_down = {"held": 0, "staked": 0, "tables": []}
    chips = {"currency": "USD", "balance": 100_000, **nothing_down}
    wallet = {**chips, "shared_by": "house", "preset": None, "table": None}
    no_code = {"has_code": False, "offer_code": False}
    assert client.get("/api/me") == {
        "id": id,
        "name": "Mina",
        **chips,
        "wallets": [wallet],
        **no_code,
    }


def test_a_round_from_the_bet_to_its_record(serve):
    client = serve()().join()
    dealt = client.send("bet", round=1, ante=1_000, jackpot=True, seed="mine").json()
    assert (dealt["phase"], len(dealt["you"]["cards"])) == ("deciding", 5)
    assert dealt["you"]["actions"][:2] == ["call", "fold"]
    assert refusal(client.http.get(f"{client.table}/rounds/1")) == (404, "no_such_round")

    settled = client.send("call", round=1).json()
    [result] = settled["last_round"]["seats"]
    assert settled == client.get(client.table)
    assert client.get("/api/me")["balance"] == 100_000 + result["net"]
    assert client.get("/api/me/history")["net"] == result["net"]
    assert client.get(f"{client.table}/standings")["players"][0]["net"] == result["net"]
    assert verify(client.http.get(f"{client.table}/rounds/1").content).ok


def test_a_view_has_exactly_the_described_fields(serve):
    view, described = serve()().join().play("call"), TypeAdapter(router.described(View))
    assert described.dump_python(described.validate_python(view), mode="json") == view


def test_a_socket_pushes_the_view_at_once_and_on_each_change(serve):
    new = serve()
    first = new().join()
    with first.socket() as socket:
        assert pushed(socket) == first.get(first.table)
        second = new().join("민아", first.table)
        assert pushed(socket)["seats"][1]["name"] == "민아"
        second.send("bet", round=1, ante=500)
        assert pushed(socket)["seats"][1]["ante"] == 500
        dealt = first.send("bet", round=1, ante=500).json()
        assert pushed(socket) == dealt
        socket.send("ping")
        assert socket.recv(timeout=30) == "pong"


def test_a_stranger_may_watch_and_sees_no_hand(serve):
    new = serve()
    player = new().join()
    player.send("bet", round=1, ante=500)
    with new().socket(player.table) as socket:
        you = pushed(socket)["you"]
    assert (you["seat"], you["cards"], you["actions"]) == (None, [], [])


def test_a_coin_at_another_table_and_a_new_name_are_pushed_too(serve):
    new = serve()
    here, there = new().join(), new().join()
    with here.socket() as socket:
        there.play("fold", jackpot=True)
        assert pushed(socket, lambda view: view["meter"] != 1_000_000)["meter"] == 1_000_070
        here.http.patch("/api/me", json={"name": "Mina"})
        assert pushed(socket)["seats"][0]["name"] == "Mina"


def test_the_server_runs_the_clocks(serve, clock):
    new = serve()
    first = new().join()
    new().join(table=first.table)
    first.send("bet", round=1, ante=500)
    with first.socket() as socket:
        assert pushed(socket)["clock"] == {"seconds_left": 30, "seconds": 30}
        clock.advance(30)
        assert pushed(socket)["phase"] == "deciding"


def test_a_refusal_has_a_status_a_code_and_no_effect(serve):
    client = serve(deck_for=stacked(deck_of(PAIR, dealer=QUALIFIED)))().join()
    before = client.get(client.table)
    assert refusal(client.send("call", round=1)) == (409, "not_dealt")
    assert refusal(client.send("bet", round=1, ante=50_000)) == (409, "insufficient_funds")
    assert refusal(client.send("bet", round=1, ante=0)) == (422, "ante_out_of_limits")
    for fields in ({"ante": 10.5}, {"ante": "1000"}, {"ante": True}, {"ante": 10**30}, {}):
        assert refusal(client.send("bet", round=1, **fields)) == (422, "bad_request")
    assert refusal(client.send("raise")) == (422, "bad_request")
    assert refusal(client.send("leave", id="1")) == (422, "bad_request")
    assert client.get(client.table) == before


def test_an_unknown_address_is_a_404(serve):
    client = serve()().join()
    for table in ("nothing", "a%00b", "테이블"):
        assert refusal(client.http.get(f"/api/tables/{table}")) == (404, "no_such_table")
    assert refusal(client.http.get("/docs")) == (404, "not_found")
    with pytest.raises(InvalidStatus, match="404"):
        client.socket("/api/tables/nothing")


def test_json_from_curl_needs_no_content_type(serve):
    http = serve()().http
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert (
        http.post("/api/players", content='{"name": "Mina"}', headers=form).json()["name"] == "Mina"
    )
    assert http.post("/api/tables").status_code == 200


def test_the_house_posts_its_rules(serve):
    house = serve(Rules(pays={"full_house": 8}, seed=500_000))().get("/api/house")
    assert (house["rules"]["pays"]["full_house"], house["meter"]) == (8, 500_000)


@pytest.mark.parametrize(
    ("lan_hosts", "host"), [([], "127.0.0.1"), (["192.0.2.7", "192.0.2.8"], "192.0.2.7")]
)
def test_an_invite_gives_the_address_that_a_phone_can_reach(serve, lan_hosts, host):
    client = serve(lan_hosts=lan_hosts)().join()
    invite, id = client.get(f"{client.table}/invite"), client.table.rpartition("/")[2]
    assert invite["url"] == f"http://{host}:{client.http.base_url.port}/t/{id}"
    assert invite["local_only"] == (not lan_hosts)
    others = [invite["url"].replace(host, other) for other in lan_hosts[1:]]
    assert [other["url"] for other in invite["others"]] == others


def test_every_page_is_served(serve):
    client = serve()()
    assert client.get("/healthz") == {"ok": True}
    for path in bundle().pages:
        assert client.http.get(path).text.startswith("<!doctype html>")


def test_the_cookie_is_renewed_with_use(serve):
    client = serve()().join()
    token = client.http.cookies["caribbean_stud"]
    for path in ("/api/me", client.table):
        renewed = client.http.get(path).headers["Set-Cookie"]
        assert f"caribbean_stud={token};" in renewed
        assert f"Max-Age={400 * 24 * 3600}" in renewed
    client.http.cookies.clear()
    assert "Set-Cookie" not in client.http.get(client.table).headers
