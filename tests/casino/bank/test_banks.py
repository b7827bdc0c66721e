"""Chips stay in their bank, and no wallet is overdrawn."""

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from caribbean_stud import RuleError, Rules
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.bank.accounts import MAIN, Bank
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import Transfer
from caribbean_stud.game.money import dollars
from tests.casino.guests import QUALIFIED, ROYAL, party
from tests.faults.acts import by_hand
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
