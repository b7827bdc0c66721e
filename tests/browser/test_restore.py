"""A page that stays open while the casino is restored from a backup."""

from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from caribbean_stud.app.hosted import HostedCasino
from tests.browser.party import Friend, button, choose_from_menu, open_table, play_round, press
from tests.support import eventually, run_cli, serving


@contextmanager
def running(database, url="//:0"):
    with closing(HostedCasino(database)) as casino, serving(casino, urlsplit(url).port) as url:
        yield url


def operate(command, database):
    done = run_cli(command, database.with_name("backup.db"), "--database", database)
    assert done.returncode == 0, done.stderr


def test_rounds_that_come_again_are_shown_marked_and_verified_afresh(tmp_path, visit):
    with running(database := tmp_path / "casino.db") as url:
        page = open_table(visit(url))
        play_round(page)
        press(page, "B")
        expect(button(page, "Fold")).to_be_visible()
        operate("backup", database)
        press(page, "C")
        play_round(page)
        play_round(page)
        history = choose_from_menu(page, "History")
        expect(history.locator(".past button")).to_have_count(4)
        page.evaluate("window.neverReloaded = true")
    operate("restore", database)

    with running(database, url):
        expect(page.locator(".refusal")).to_contain_text("restored from a backup")
        expect(history.locator(".past button")).to_have_count(1)
        page.keyboard.press("Escape")
        play_round(page)
        press(page, "V")
        expect(page.locator(".verification h3")).to_have_text("This deal checks out")
        page.keyboard.press("Escape")

        elsewhere = Friend.behind(page)
        elsewhere.bet()
        expect(button(page, "Fold")).to_be_visible()
        elsewhere.send("call")
        press(page, "V")
        expect(page.locator(".verification.partial")).to_be_visible()
        eventually(lambda: elsewhere.client.get("/api/me/missed")["rounds"] == [])
        assert page.evaluate("window.neverReloaded")


def test_a_bet_tapped_during_a_restore_is_not_sent_under_the_new_commitment(tmp_path, visit):
    with running(database := tmp_path / "casino.db") as url:
        page = open_table(visit(url))
        operate("backup", database)
    press(page, "B")
    operate("restore", database)
    with running(database, url):
        expect(page.locator(".controls")).to_have_attribute("aria-busy", "false")
        expect(page.locator(".refusal")).to_contain_text("restored from a backup")
        assert Friend.behind(page).view()["you"]["cards"] == []
