"""Every later version opens what 1.1 wrote, in tests/data/released-1.1. It is never regenerated.

One evening, played alike on SQLite and PostgreSQL, at a tournament in won with the bonus and the
swap. The first was finished, and a third guest then removed. The rematch is paused in its only
hand: seat 2 has swapped and called, seat 3 is a computer, and seat 1 is yet to decide. Seat 1 has
moved to a second browser, and has a link that is unused.
"""

import csv
import json
from uuid import uuid4

import httpx2

from caribbean_stud import verify
from tests.casino.guests import Guest, wait
from tests.promises import released
from tests.promises.test_released import assert_audits_clean, assert_kept
from tests.support import run_cli, serving

FOLDER = released.FOLDER.with_name("released-1.1")
KEPT = json.loads((FOLDER / "answers.json").read_text("utf-8"))


def test_the_database_opens_whole_and_its_tournament_ends_as_it_did(database, open_casino, clock):
    released.restore(database, FOLDER)
    clock.time = KEPT["time"]
    with serving(open_casino()) as url, httpx2.Client(base_url=url, trust_env=False) as http:
        for token, path, answer in KEPT["answers"]:
            asked = http.get(path, headers={"Cookie": f"caribbean_stud={token}"})
            assert_kept(answer, asked.json())
            http.cookies.clear()
        http.post("/api/me/claim", json={"token": KEPT["link"]}).raise_for_status()
        for type in ("resume", "call"):
            command = {"id": str(uuid4()), "type": type, "round": 2}
            view = http.post(f"/api/tables/{KEPT['table']}/commands", json=command).json()
    assert_kept(KEPT["tournament_after"], view["tournament"])
    assert_audits_clean(database, rounds=2)


def test_its_result_has_honours_and_a_spreadsheet(database, open_casino):
    released.restore(database, FOLDER)
    [(path, result)] = (each[1:] for each in KEPT["answers"] if "/results/" in each[1])
    with serving(open_casino()) as url, httpx2.Client(base_url=url, trust_env=False) as http:
        honours = http.get(f"{path}/honours", timeout=600).raise_for_status().json()
        sheet = http.get(f"{path}.csv").raise_for_status().content.decode("utf-8-sig")
    winner = result["standings"][0]
    won = winner["chips"] - winner["course"][0]
    assert honours["biggest_win"] == {"seats": [winner["seat"]], "amount": won}
    assert [(row["name"], int(row["chips"])) for row in csv.DictReader(sheet.splitlines())] == [
        (each["name"], each["chips"]) for each in result["standings"]
    ]


def test_its_rematch_takes_an_eighth_person(database, open_casino, clock):
    released.restore(database, FOLDER)
    clock.time, table = KEPT["time"], KEPT["table"]
    host = Guest(casino := open_casino(), table)
    host.id = casino.look(table).table.host
    for type in ("resume", "call", "rematch"):
        host.send(type)
    newcomers = [Guest(casino, table) for _ in range(6)]
    assert [guest.send("sit")["tournament"]["table"] for guest in newcomers] == [1] * 5 + [2]
    assert host.send("start")["tournament"]["players"] == 8
    newcomers[-1].send("bet", ante=host.view["settings"]["min_ante"])
    newcomers[-1].send("fold")
    for _ in range(2):  # the clocks play for the first table
        wait(casino, 300)
    result = casino.result(host.view["tournament"]["result"])
    assert [len(each["course"]) for each in result["standings"]] == [2] * 8
    assert_audits_clean(database, rounds=4)


def test_its_record_verifies():
    assert verify((FOLDER / "round.json").read_bytes()).ok


def test_its_rules_file_means_what_it_meant():
    printed = run_cli("rules", "--rules", FOLDER / "rules.toml", "--json").stdout
    assert_kept(KEPT["rules"], json.loads(printed))
