"""Chips stay in their bank, and no wallet is overdrawn."""

from fractions import Fraction

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from caribbean_stud import RuleError, Rules
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.bank.accounts import MAIN, Bank
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import Transfer, seed
from caribbean_stud.casino.storage import accounts
from caribbean_stud.game.bets.jackpot import METER_CEILING
from caribbean_stud.game.money import dollars
from tests.casino.guests import QUALIFIED, ROYAL, party
from tests.faults.acts import audited, by_hand
from tests.support import deck_of, stacked

OWN = Rules(pays={"royal_flush": 1_000}, seed=dollars(500))
CROSSING = (
    "INSERT INTO transfers (cause, kind, source, target, amount, at) "
    "VALUES ('x', 'seed', :source, 'jackpot', 5, 0)"
)


@pytest.fixture
def winner(open_casino):
    """Of a royal flush, at a table with rules of its own."""
    casino = open_casino(deck_for=stacked(deck_of(ROYAL, dealer=QUALIFIED)))
    [guest] = party(casino, 1)
    guest.table = casino.open_table(guest.id, OWN)
    assert guest.you["balance"] == dollars(1_000)
    guest.send("sit")
    guest.bet(jackpot=True)
    guest.send("call")
    return guest


@pytest.mark.parametrize("kind", ["bet", "fee"])
@pytest.mark.parametrize("bank", [MAIN, Bank("other")])
def test_any_transfer_out_of_a_wallet_is_checked_for_funds(bank, kind):
    ledger = Ledger({bank.wallet("a"): 100, bank.house: 0})
    with pytest.raises(RuleError) as refusal:
        ledger.post(Transfer("x", kind, bank.wallet("a"), bank.house, 101))
    assert (refusal.value.code, ledger.posted) == ("insufficient_funds", [])
    ledger.post(Transfer("x", kind, bank.wallet("a"), bank.house, 100))
    assert ledger.balances == {bank.wallet("a"): 0, bank.house: 100}


def test_the_ledger_moves_nothing_between_banks():
    theirs = Bank("other").house
    with pytest.raises(RuntimeError, match="cannot go"):
        Ledger({theirs: 9, MAIN.house: 0}).post(Transfer("x", "win", theirs, MAIN.house, 1))


def test_nor_does_the_database(winner):
    with pytest.raises(IntegrityError), winner.casino.database.writing() as db:
        db.execute(text(CROSSING), {"source": Bank(winner.table).house})


def test_a_table_with_its_own_rules_has_its_own_chips_and_meter(winner):
    casino = winner.casino
    assert winner.you["balance"] == dollars(1_000 + 20_010 + 500 - 1) + 70
    assert (winner.view["meter"], casino.meter()) == (dollars(500), dollars(10_000))
    assert (winner.won, casino.past_rounds(winner.id, 9)["net"]) == (0, 0)
    [stacked_deck] = audit(casino.database).findings
    assert "The deck is not the one that the seeds give" in stacked_deck.message


def test_it_keeps_those_rules_when_the_servers_change(winner, open_casino):
    winner.casino.close()
    winner.casino = open_casino(Rules(pays={"royal_flush": 5}))
    assert winner.view["rules"]["pays"]["royal_flush"] == 1_000


def test_the_audit_checks_each_banks_meter(winner, database):
    with by_hand(database) as db:
        raised = "UPDATE transfers SET amount = amount + 1 WHERE kind = 'seed' AND bank <> 'main'"
        db.execute(text(raised))
    messages = [each.message for each in audit(winner.casino.database).findings]
    assert any(
        "paid from a meter of $500.70, but the meter stood at $500.71" in m for m in messages
    )
    assert all(winner.table in message for message in messages)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_the_audit_names_a_transfer_that_crossed_with_the_foreign_keys_off(winner, database):
    with by_hand(database) as db:
        db.execute(text(CROSSING), {"source": Bank(winner.table).house})
    assert any("crosses banks" in each.message for each in audit(winner.casino.database).findings)


def test_a_meter_stops_at_its_ceiling_and_the_house_gets_the_rest(database, open_casino):
    coin = 9 * 10**11
    rules = Rules(stake=coin, contribution=Fraction(1), starting_chips=10**12, seed=10**12)
    casino = open_casino(rules)
    guests = party(casino, 1)
    with casino.database.writing() as db, accounts.ledger(db, ["house", "jackpot"], 0) as ledger:
        ledger.post(seed(casino.bank, "by-hand", 10**12, METER_CEILING - coin - 1))
    for meter in (METER_CEILING - 1, METER_CEILING, METER_CEILING):
        assert guests[0].bet(jackpot=True)["meter"] == meter
        guests[0].send("fold")
        guests = party(casino, 1)
    assert audited(database).findings == ()


def test_a_meter_that_had_passed_it_is_brought_back_at_the_next_start(database, open_casino):
    [guest] = party(casino := open_casino(), 1)
    guest.bet()
    with casino.database.writing() as db, accounts.ledger(db, ["house", "jackpot"], 0) as ledger:
        ledger.post(seed(casino.bank, "by-hand", 0, METER_CEILING))
    casino.close()
    guest.casino = open_casino()
    assert guest.send("fold")["meter"] == METER_CEILING
    assert audited(database).findings == ()


def test_every_wallet_is_listed_however_many(open_casino):
    [guest] = party(casino := open_casino(), 1, rules=Rules(seed=1))
    first = guest.bet()["id"]
    for _ in range(60):
        guest.table = casino.open_table(guest.id, Rules(seed=1))
        guest.send("sit")
    wallets = casino.me(guest.id)["wallets"]
    assert (len(wallets), [each["tables"] for each in wallets if each["staked"]]) == (62, [[first]])
