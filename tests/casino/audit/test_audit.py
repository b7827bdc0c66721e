"""Damage a casino in every way, as an administrator or a fault could, and see it named."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest
from sqlalchemy import text

from caribbean_stud import Rules
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.audit import LISTED, audit
from caribbean_stud.casino.storage import history
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.rules import STANDARD
from tests.casino.guests import party
from tests.faults.acts import OFTEN_PAID, audited, by_hand, contents, play


@dataclass
class Evening:
    """`played` has settled three rounds, `betting` has one bet down, and `dealt` has cards out."""

    database: str
    casino: HostedCasino
    played: str
    betting: str
    dealt: str
    wallets: list[str]
    """Of those at `played`."""

    def run(self, statement, **values):
        with by_hand(self.database) as db:
            assert db.execute(text(statement), values).rowcount > 0

    def move(self, cause, kind, source, target, amount):
        """A transfer with both of its balances, so that the books still add up."""
        self.run(
            "INSERT INTO transfers (cause, kind, source, target, amount, at) "
            "VALUES (:cause, :kind, :source, :target, :amount, 0)",
            **{"cause": cause, "kind": kind, "source": source, "target": target, "amount": amount},
        )
        self.add(source, -amount)
        self.add(target, amount)

    def undo(self, causes):
        """Take out the transfers whose cause starts so, and their effect on the balances."""
        moves = [m for m in contents(self.database)["transfers"] if m.cause.startswith(causes)]
        self.run("DELETE FROM transfers WHERE cause LIKE :like", like=f"{causes}%")
        for move in moves:
            self.add(move.source, move.amount)
        for move in moves:
            self.add(move.target, -move.amount)

    def add(self, account, cents):
        self.run("UPDATE accounts SET balance = balance + :n WHERE id = :id", n=cents, id=account)

    def record(self, round):
        with self.casino.database.reading() as db:
            return json.loads(history.record(db, self.played, round))

    def rewrite(self, round, record):
        self.run(
            "UPDATE rounds SET record = :record WHERE round = :round",
            record=record if isinstance(record, str) else json.dumps(record),
            round=round,
        )

    def restate(self, table, change):
        [stored] = (row.state for row in contents(self.database)["tables"] if row.id == table)
        self.run("UPDATE tables SET state = :state WHERE id = :id", state=change(stored), id=table)

    def findings(self):
        found = audited(self.database)
        assert not found.ok
        return [(finding.check, finding.message) for finding in found.findings]

    def checks(self):
        return {check for check, _ in self.findings()}


@pytest.fixture
def evening(database, open_casino):
    casino = open_casino(OFTEN_PAID, random_bytes=random.Random(1).randbytes)
    played, betting, dealt = (party(casino, 2) for _ in range(3))
    played[0].send("add_bot")
    for _ in range(3):
        play(played)
    for guest in (betting[0], *dealt):
        guest.bet(jackpot=True)
    tables = (guests[0].table for guests in (played, betting, dealt))
    return Evening(database, casino, *tables, [f"wallet:{guest.id}" for guest in played])


def test_honest_books_are_right_with_rounds_settled_betting_and_dealt(evening):
    before = contents(evening.database)
    found = audited(evening.database)
    assert (found.ok, found.disagreements, found.findings) == (True, 0, ())
    assert (found.accounts, found.tables, found.rounds) == (3 + 6 + 3, 3, 3)
    assert found.transfers == len(before["transfers"])
    assert contents(evening.database) == before


def test_a_new_casino_is_right(open_casino):
    assert audit(open_casino().database).ok


def test_a_bet_that_was_refunded_and_made_again_is_right(open_casino):
    casino = open_casino()
    guests = party(casino, 2)
    guests[0].bet(jackpot=True)
    for type in ("leave", "sit"):
        guests[0].send(type)
    assert audit(casino.database).findings == ()
    play(guests)
    assert audit(casino.database).findings == ()


def test_old_rounds_are_judged_by_the_rules_that_they_were_played_under(evening, open_casino):
    evening.casino.close()
    assert audit(open_casino(Rules(min_ante=2000, stake=500, seed=5_000_000)).database).ok


def test_round_ten_is_not_taken_for_round_one(open_casino):
    casino = open_casino(OFTEN_PAID, random_bytes=random.Random(1).randbytes)
    guests = party(casino, 1)
    for _ in range(21):
        play(guests)
    assert audit(casino.database).findings == ()


def test_a_changed_balance_is_named(evening):
    wallet = evening.wallets[0]
    balance = evening.casino.me(wallet.removeprefix("wallet:"))["balance"]
    evening.add(wallet, 1)
    has, should = STANDARD.money(balance + 1), STANDARD.money(balance)
    assert evening.findings() == [
        ("balance", f"{wallet} holds {has}, but its transfers come to {should}.")
    ]


def test_balances_changed_so_that_they_still_total_nothing_are_both_named(evening):
    evening.add("house", -500)
    evening.add(evening.wallets[1], 500)
    assert [message.split()[0] for _, message in evening.findings()] == [
        "house",
        evening.wallets[1],
    ]


def test_a_changed_meter_is_named(evening):
    evening.add("jackpot", 70)
    assert evening.checks() == {"meter"}


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM transfers WHERE cause LIKE :cause AND kind = 'coin'",
        "UPDATE transfers SET amount = amount + 1 WHERE cause LIKE :cause AND kind = 'coin'",
        "UPDATE transfers SET target = 'issuer' WHERE cause LIKE :cause AND kind = 'coin'",
    ],
)
def test_a_lost_or_changed_transfer_is_named_with_its_round(evening, damage):
    evening.run(damage, cause=f"{evening.played}/2/1@%")
    assert evening.checks() == {"balance", "payment"}
    for check, message in evening.findings():
        assert check == "balance" or message.startswith(f"Table {evening.played}, round 2: ")


def test_a_win_paid_twice_is_named_though_the_books_balance(evening):
    net = evening.record(2)["seats"][0]["net"]
    evening.move(f"{evening.played}/2/1", "win again", "house", evening.wallets[0], 1000)
    due, got = (STANDARD.money(cents, signed=True) for cents in (net, net + 1000))
    assert evening.checks() == {"payment"}
    assert evening.findings()[1][1] == (
        f"Table {evening.played}, round 2: {evening.wallets[0]} should get {due}, not {got}."
    )


def test_a_payment_to_the_wrong_player_is_named(evening):
    evening.move(f"{evening.played}/1/1", "slip", *evening.wallets, 100)
    assert evening.checks() == {"payment"}
    assert len(evening.findings()) == 2


def test_a_recorded_round_that_moved_no_money_is_named(evening):
    evening.undo(f"{evening.played}/3")
    assert evening.checks() == {"payment"}


@pytest.mark.parametrize("cause", ["{}/9/1", "{}/4/1", "{}/01/1", "{}/x/1", "nowhere/1/1", "/"])
def test_money_for_a_round_that_was_never_played_is_named(evening, cause):
    evening.move(cause.format(evening.played), "win", "house", evening.wallets[0], 1000)
    assert evening.checks() == {"payment"}


@pytest.mark.parametrize(
    ("kind", "source"), [("gift", "issuer"), ("welcome", "issuer"), ("top_up", "house")]
)
def test_chips_from_nowhere_are_named(evening, kind, source):
    evening.move("favour", kind, source, evening.wallets[0], 100_000)
    assert evening.checks() == {"transfer"}


def test_a_guest_who_got_no_chips_is_named(evening):
    guest, _ = evening.casino.admit("Late")
    evening.undo(guest.id)
    assert evening.findings() == [
        ("transfer", f"wallet:{guest.id} was never given its starting chips.")
    ]


def test_prizes_from_a_meter_that_was_not_there_are_named(evening):
    """What a stale read would leave: every sum holds, and every record replays."""
    evening.run("UPDATE transfers SET amount = amount + 500 WHERE kind = 'seed'")
    evening.add("house", -500)
    evening.add("jackpot", 500)
    stated = evening.record(1)["meter_before"]
    assert evening.checks() == {"meter"}
    assert evening.findings()[0][1] == (
        f"Table {evening.played}, round 1 was paid from a meter of {STANDARD.money(stated)}, "
        f"but the meter stood at {STANDARD.money(stated + 500)}."
    )


def test_a_stake_that_is_not_in_escrow_is_named(evening):
    evening.undo(f"{evening.betting}/1")
    assert evening.findings() == [
        ("escrow", f"Table {evening.betting} holds $0, but its stakes come to $31.")
    ]


def test_a_stake_raised_after_the_deal_is_named(evening):
    evening.restate(evening.dealt, lambda state: state.replace('"ante":1000', '"ante":2000', 1))
    assert evening.checks() == {"escrow", "payment"}
    assert evening.findings()[0][1].endswith("holds $60, but its stakes come to $90.")


def test_chips_left_in_escrow_after_a_round_are_named(evening):
    held = f"escrow:{evening.played}"
    evening.move(f"{evening.played}/3/1", "bet", evening.wallets[0], held, 3000)
    assert evening.checks() == {"escrow", "payment"}


def test_a_deck_changed_in_play_is_named_without_showing_a_card(evening):
    deck = " ".join(map(str, evening.casino.look(evening.dealt).table.deal.deck))
    evening.restate(evening.dealt, lambda state: state.replace(deck, " ".join(map(str, DECK))))
    assert evening.findings() == [
        ("table", f"Table {evening.dealt} has not dealt the deck that its seeds give.")
    ]


@pytest.mark.parametrize(
    "change",
    [lambda state: state[:-40], lambda _: "[]", lambda state: state.replace("As", "As!")],
    ids=["cut short", "another shape", "no such card"],
)
def test_an_unreadable_table_is_named_without_showing_a_card(evening, change):
    evening.restate(evening.dealt, change)
    assert ("table", f"Table {evening.dealt} cannot be read.") in evening.findings()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda record: record.update(server_seed="0" * 64), "commitment"),
        (lambda record: record["deck"].reverse(), "deck"),
        (lambda record: record["dealer"]["cards"].reverse(), "Dealer: cards"),
        (lambda record: record["seats"][0].update(decision="fold"), "Seat 1: outcome"),
        (lambda record: record["seats"][1].update(net=123), "Seat 2: net"),
        (lambda record: record.update(meter_after=1), "meter_after"),
        (lambda record: record.update(round=1), "another round"),
        (lambda record: record.pop("seats"), "seats is missing"),
    ],
)
def test_a_record_that_does_not_replay_is_named(evening, change, named):
    change(record := evening.record(2))
    evening.rewrite(2, record)
    assert any(
        check == "record" and f"{evening.played}, round 2" in message and named in message
        for check, message in evening.findings()
    )


def test_a_record_that_is_not_json_is_named(evening):
    evening.rewrite(2, "\x01 torn")
    assert evening.checks() == {"record"}


def test_a_history_that_differs_from_the_record_is_named(evening):
    evening.run("UPDATE plays SET net = net + 100 WHERE round = 1 AND seat = 2")
    assert evening.checks() == {"record"}


@pytest.mark.parametrize(("round", "last"), [(2, 3), (3, 2)])
def test_a_missing_record_is_named(evening, round, last):
    for table in ("plays", "rounds"):
        evening.run(f"DELETE FROM {table} WHERE round = {round}")
    message = f"Table {evening.played} is in round 4, but has 2 on record, up to round {last}."
    assert ("record", message) in evening.findings()


def test_a_flood_of_one_finding_is_counted_and_does_not_hide_another(evening):
    for number in range(LISTED + 5):
        evening.move(f"favour {number}", "gift", "issuer", "house", 1)
    evening.rewrite(3, "{}")
    found = audited(evening.database)
    assert found.disagreements == LISTED + 6
    assert [finding.check for finding in found.findings] == ["record", *["transfer"] * LISTED]


def test_it_reads_one_moment_while_play_goes_on(evening):
    guests = party(evening.casino, 3)

    def keep_playing():
        for _ in range(25):
            play(guests)

    with ThreadPoolExecutor() as pool:
        playing, audits = pool.submit(keep_playing), []
        while not playing.done():
            audits.append(audited(evening.database))
        playing.result()
    assert [found.findings for found in audits if not found.ok] == []
    assert len({found.transfers for found in audits}) > 1


@pytest.mark.parametrize(
    ("terms", "amount", "at", "said"),
    [
        (":1500+100", 500, "played", "for a bet of $15"),
        (":900000+100", 500, "played", ", to $"),
        ("", 500, "played", "does not say"),
        (":150000+100", 53_200, "betting", "who had chips on a table"),
    ],
)
def test_a_top_up_that_was_not_due_is_found(evening, terms, amount, at, said):
    table = evening.casino.look(getattr(evening, at)).table
    wallet = f"wallet:{table.seats[1].player}"
    evening.move(f"{table.id}@99{terms}", "top_up", "issuer", wallet, amount)
    [(check, message)] = evening.findings()
    assert (check, wallet in message, said in message) == ("transfer", True, True)
