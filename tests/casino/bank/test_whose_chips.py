"""Which tables share their chips and their meter, and which never do."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from caribbean_stud import RuleError, Rules
from caribbean_stud.casino.audit import audit
from tests.casino.guests import Guest

WON = Rules.preset("won")


def fold_at(guest, *wanted):
    """Lose the smallest ante and the coin at a new table, and give the balance and the meter."""
    guest.table = guest.casino.open_table(guest.id, *wanted)
    ante = guest.send("sit")["rules"]["min_ante"]
    guest.send("bet", ante=ante, jackpot=True)
    view = guest.send("fold")
    return view["you"]["balance"], view["meter"]


def test_each_kind_of_table_shares_with_its_own_kind_only(open_casino):
    guest = Guest(open_casino())
    assert fold_at(guest) == (99_400, 1_000_070)
    assert fold_at(guest, None, "standard") == (98_800, 1_000_140)
    assert fold_at(guest, None, "won") == (994_000, 10_000_700)
    assert fold_at(guest, None, "won") == (988_000, 10_001_400)
    assert fold_at(guest, None, "oasis") == (99_400, 1_000_070)
    # Not even the very same rules reach those chips, if a visitor writes them.
    assert fold_at(guest, Rules()) == fold_at(guest, Rules()) == (99_400, 1_000_070)
    assert fold_at(guest, WON) == (994_000, 10_000_700)

    me = guest.casino.me(guest.id)
    assert (me["balance"], me["wallets"][0]["shared_by"]) == (98_800, "house")
    assert sorted((w["shared_by"], w["currency"], w["balance"]) for w in me["wallets"][1:]) == [
        ("preset", "KRW", 988_000),
        ("preset", "USD", 99_400),
        ("table", "KRW", 994_000),
        *[("table", "USD", 99_400)] * 2,
    ]
    history = guest.casino.past_rounds(guest.id, 9, None, guest.table)
    assert (history["currency"], history["net"], history["starting_chips"]) == (
        "KRW",
        -6_000,
        10**6,
    )
    assert audit(guest.casino.database).ok


def test_the_standard_preset_is_apart_from_a_house_with_other_rules(open_casino):
    guest = Guest(open_casino(Rules(pays={"flush": 9})))
    assert fold_at(guest) == fold_at(guest, None, "standard") == (99_400, 1_000_070)


def test_a_server_that_changes_its_currency_converts_nothing(open_casino):
    guest = Guest(open_casino(Rules(pays={"flush": 9})))
    assert fold_at(guest) == (99_400, 1_000_070)
    in_dollars = guest.table
    guest.casino.close()

    guest.casino = open_casino(WON)
    assert (guest.view["rules"]["currency"], guest.view["rules"]["pays"]["flush"]) == ("USD", 9)
    assert guest.casino.me(guest.id)["balance"] == 1_000_000
    assert fold_at(guest) == (994_000, 10_000_700)
    assert fold_at(guest, None, "won") == (988_000, 10_001_400)
    newcomer = Guest(guest.casino, in_dollars)
    assert newcomer.send("sit")["you"]["balance"] == 100_000
    guest.casino.close()

    guest.casino = open_casino()
    assert fold_at(guest) == (98_800, 1_000_140)
    assert audit(guest.casino.database).ok


def test_a_top_up_restores_the_tables_own_starting_chips(open_casino):
    guest = Guest(open_casino())
    assert fold_at(guest, Rules(currency="JPY", starting_chips=2_000))[0] == 1_400
    assert guest.send("top_up")["you"]["balance"] == 2_000
    assert audit(guest.casino.database).ok


@pytest.mark.parametrize(
    ("rules", "naming"),
    [
        ("[limits]\nstarting_chips = 100000000000", "starting_chips"),
        ("[bonus.pays]\npair = 1000000000", "the bonus's pays"),
        ("[jackpot]\nstake = 1000000", "stake"),
    ],
)
def test_amounts_too_large_for_a_table_are_refused_by_name(open_casino, rules, naming):
    guest = Guest(open_casino())
    before = audit(guest.casino.database)
    with pytest.raises(RuleError, match=naming):
        guest.casino.open_table(guest.id, Rules.parse(rules))
    assert audit(guest.casino.database) == before


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_two_servers_open_a_presets_bank_and_welcome_a_player_once(open_casino):
    servers = [open_casino(), open_casino()]
    with ThreadPoolExecutor(2) as both:
        for preset in ("won", "uk", "oasis", "five-plus-one") * 4:
            twins = [Guest(servers[0]), Guest(servers[1])]
            twins[1].id = twins[0].id

            def join(guest, preset=preset):
                guest.table = guest.casino.open_table(guest.id, None, preset)
                return guest.send("sit")["you"]["balance"]

            assert set(both.map(join, twins)) == {Rules.preset(preset).starting_chips}
    assert audit(servers[0].database).ok
