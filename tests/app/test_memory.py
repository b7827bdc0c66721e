"""The application over memory: the same answers as on a database, from the standard library."""

import json
import subprocess
import sys
from contextlib import closing
from random import Random

from caribbean_stud import Rules
from caribbean_stud.app.casino import Casino
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.app.questions import coach, play
from caribbean_stud.casino.memory import Memory
from caribbean_stud.casino.tournament.state import Tournament
from tests.casino.guests import party

RULES = Rules.parse("[limits]\nstarting_chips = 60\n[bonus]\n[swap]")
A_ROUND = """
import sys
before = set(sys.modules)
from uuid import uuid4
from caribbean_stud import Rules
from caribbean_stud.app.practice import Practice, numbered_decks
from caribbean_stud.app.questions import coach, study, typed
from caribbean_stud.casino.table.commands import Bet, Decide

casino = Practice(Rules.preset("oasis"), numbered_decks(1))
casino.send(Bet(id=uuid4(), type="bet", round=1, ante=1000, jackpot=True))
assert len(coach.advice(casino, casino.player, casino.table).done()["swaps"]) == 5
casino.send(Decide(id=uuid4(), type="call", round=1))
assert coach.review(casino, casino.player).done()["played"] == 1
about = typed.subject(casino)
assert study.drill(about, study.drills.Kind.WEAK).done()["advice"]
assert study.deal(about)["asks"] and study.rules(about)["examples"] and coach.coin(about)["base"]
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*sorted(loaded - sys.stdlib_module_names))
"""


def evening(casino):
    """All that its players could learn, but for rounds' ids, which only have to be in order."""
    seen, guests = [], party(casino, 2)
    guests[0].send("add_bot")
    for number in range(1, 13):
        for guest in guests:
            if "top_up" in guest.you["actions"]:
                guest.send("top_up")
            guest.bet(
                5, jackpot=guest.you["balance"] > 2500, bonus=100 * (guest.you["balance"] > 2500)
            )
        seen += [(casino.me(guest.id), guest.view) for guest in guests]
        for guest, decision in zip(guests, ("call", "fold"), strict=True):
            guest.send(decision)
        casino.note_seen(
            guests[0].id, [(guests[0].table, number)] * (number % 2) + [(guests[0].table, 99)]
        )
        seen.append(guests[0].record(number))
    casino.rename(guests[1].id, "민아")
    for guest in guests:
        middle = play.history(casino, guest.id)["rounds"][5]["id"]
        review = coach.review(casino, guest.id, 4, middle).done()
        missed = play.missed(casino, guest.id)
        for past in (*review["rounds"], *missed["rounds"]):
            del past["id"]
        seen += [review, missed, guest.view]
    assert review["top_ups"]
    return json.loads(json.dumps(seen))


def test_an_evening_goes_exactly_as_on_a_database(database, clock):
    def options():
        return {"random_bytes": Random(1).randbytes, **clock.options}

    with closing(HostedCasino(database, RULES, **options())) as hosted:
        assert evening(Casino(Memory(), RULES, **options())) == evening(hosted)


def test_play_and_the_coach_load_nothing_but_the_standard_library():
    ran = subprocess.run([sys.executable, "-c", A_ROUND], capture_output=True, text=True)
    assert (ran.stdout.split(), ran.stderr) == (["caribbean_stud"], "")


def test_a_tournament_leaves_the_same_result(database, clock):
    def result_id(casino):
        [guest] = party(casino, 1, tournament=Tournament(3))
        for type in ("add_bot", "start"):
            guest.send(type)
        for _ in range(3):
            guest.bet()
            view = guest.send("call")
        return view["tournament"]["result"]

    memory = Memory()
    id = result_id(Casino(memory, random_bytes=Random(2).randbytes, **clock.options))
    with closing(
        HostedCasino(database, random_bytes=Random(2).randbytes, **clock.options)
    ) as hosted:
        assert memory.results[id] == hosted.result(result_id(hosted))
