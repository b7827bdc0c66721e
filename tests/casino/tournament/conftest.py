import pytest

from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.tournament.state import Tournament
from tests.casino.guests import party
from tests.support import stacked


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


@pytest.fixture
def begin(open_casino):
    casinos = []

    def begin(size, *decks, hands=3, rules=None, start=True):
        casinos.append(open_casino(deck_for=stacked(*decks)))
        guests = party(casinos[-1], size, rules=rules, tournament=Tournament(hands), coach=False)
        if start:
            guests[0].send("start")
        return guests

    yield begin
    for casino in casinos:
        # The audit sees through a stacked deck, as it should, and must find nothing else.
        assert [
            each for each in audit(casino.database).findings if "deck" not in each.message
        ] == []
