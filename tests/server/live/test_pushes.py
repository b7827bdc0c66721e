"""A socket that is sent only what has changed."""

import json
from contextlib import closing
from random import Random

import pytest

from caribbean_stud.game.cards import names
from caribbean_stud.server.live.pushes import ChangesOnly, PublicChanges
from tests.faults.servers import PATIENCE, gather
from tests.js.node import in_node
from tests.simulation.evening import RULES, Evening
from tests.simulation.houses import StoredHouse
from tests.support import serving

REPLAY = """
    import { createAssembler } from "./client/platform/transport/changes";
    const sockets = given.map((pushes) => {
      let now = 0;
      const assemble = createAssembler(() => now);
      return pushes.map(([at, push]) => ((now = at * 1000), assemble(push)));
    });
    console.log(JSON.stringify(sockets));
"""


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


class Socket:
    def __init__(self, casino, table, player, shared):
        self.casino, self.table, self.player = casino, table, player
        self.pushes, self.sent, self.whole = ChangesOnly(casino.clock, shared), [], []

    def catch_up(self, snapshot):
        viewer = self.player and self.casino.look(self.table, self.player).players[self.player]
        now, push = self.casino.clock.now(), self.pushes.next(snapshot, viewer) or b"{}"
        self.sent.append((now, changes := json.loads(push)))
        self.whole.append(json.loads(json.dumps(snapshot.view(viewer, now))))
        if deal := snapshot.table.deal:
            mine = snapshot.hand_of(self.player)
            own = (*mine.hand, *mine.dealt) if mine else ()
            hidden = set(names(deal.deck)) - set(names([deal.up_card, *own]))
            live = str([value for path, value in changes.items() if "last_round" not in path])
            assert [card for card in hidden if repr(card) in live] == []


@pytest.mark.parametrize("seed", range(3))
def test_a_pages_view_is_always_the_whole_one_and_no_push_has_a_hidden_card(database, clock, seed):
    """Sockets fall behind, drop and reconnect, and the page's own code puts the views together."""
    random, live, every = Random(seed), {}, []
    with closing(StoredHouse(database, clock, random, RULES[0])) as house:
        house.audit = lambda: None  # the simulation's own test does that
        evening = Evening(house, clock, random, hurry=150)
        ids = list(evening.tables)  # the last are tournaments
        shared = {table: PublicChanges() for table in (*ids[:4], *ids[-2:])}
        for _ in range(250):
            evening.step()
            for table in shared:
                snapshot = house.casino.look(table)
                for player in (None, *evening.players[:2], snapshot.table.host):
                    socket = live.get((table, player))
                    if not socket or socket.casino is not house.casino or random.random() < 0.02:
                        socket = Socket(house.casino, table, player, shared[table])
                        live[table, player] = socket
                        every.append(socket)
                    if random.random() < 0.6:
                        socket.catch_up(snapshot)
    assert evening.happened["round"] >= 20
    built = json.loads(in_node(REPLAY, [socket.sent for socket in every]))
    for socket, views in zip(every, built, strict=True):
        assert views == socket.whole


def test_a_moving_meter_sends_only_the_meter_and_a_released_client_gets_it_all(open_casino):
    with serving(open_casino()) as url:
        (quiet, _), [busy] = gather(url, url), gather(url)
        assert quiet.send("bet")["clock"]
        with quiet.watch(changes=True) as lean, quiet.watch() as released:
            assert json.loads(lean.recv(PATIENCE)) == quiet.view
            released.recv(PATIENCE)
            meter = busy.send("bet", jackpot=True)["meter"]
            assert json.loads(lean.recv(PATIENCE)) == {"meter": meter}
            assert json.loads(released.recv(PATIENCE)) == quiet.view
