"""The pocket edition loses nothing: to a reload, a kill, another tab, a bad file or an update."""

import json
import os
import signal
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect

from tests.browser.party import (
    CHROMIUM_FLAGS,
    PATIENCE_MS,
    button,
    cards,
    choose_from_menu,
    chromium,
    expect_chips,
    open_table,
    play_round,
    press,
    seat,
)
from tests.browser.pocket import Framed, books, expect_offline, with_books
from tests.support import deck_of, eventually

WINS = deck_of("4h 9c Kd 9d 2s", dealer="Ac Kh 8h 5s 3d")
LOSES = deck_of("2c 4d 6h 8s Tc", dealer="Ac Ad 9h 7s 3c")
NOT_WHOLE, NEWER = "not a whole file", "A later version saved this"


def hand(page):
    expect(page.locator("[aria-keyshortcuts=C]")).to_be_visible()
    return cards(seat(page, 1)), cards(page.locator(".dealer"))


def save(page):
    with page.expect_download() as saved:
        button(page, "Save to a file").click()
    return saved.value.path().read_text("utf-8")


def choose_file(page, text):
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def load(page, text):
    choose_file(page, text)
    button(page, "Load it").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def back_to_the_table(page):
    page.locator(".ways a.primary").click()
    return page


def expect_the_calculator_to_answer(page, url):
    page.goto(f"{url}/hand?cards=AKJ83&up=3")
    expect(page.locator(".lead")).to_have_text("Call $20")


def test_a_hand_survives_a_reload_and_a_killed_browser(host, browser, tmp_path):
    def start():
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=chromium(),
            args=CHROMIUM_FLAGS,
            locale="en-US",
            reduced_motion="reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        context.pages[0].goto(host.insecure_url)
        return context

    host.publish()  # honest decks, so that a hand dealt again would be another
    with closing(start()) as context:
        page = open_table(Framed(context.pages[0]))
        press(page, "B")
        dealt = hand(page)
        page.reload()
        assert hand(page) == dealt
        press(page, "F")
        expect(page.locator(".status")).to_have_text("You folded · −$10")

        running = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        [own] = (each["id"] for each in running["processInfo"] if each["type"] == "browser")
        press(page, "B")
        dealt = hand(page)
        with context.expect_event("close"):
            os.kill(own, signal.SIGKILL)

    with closing(start()) as context:
        page = back_to_the_table(Framed(context.pages[0]))
        assert hand(page) == dealt
        press(page, "F")
        expect(choose_from_menu(page, "History").locator(".past b")).to_have_text(["−$10"] * 2)
        expect_chips(page, "$980")


def test_of_two_tabs_that_bet_at_once_one_is_refused_and_both_see_the_hand(host, visit_pocket):
    page = open_table(visit_pocket(host.publish(WINS).insecure_url))
    other = page.context.new_page()
    other.goto(page.url)
    button(other, "$25").click()
    expect(other.tab.locator(".strip")).to_be_empty()  # its Python has started

    # The books are held until both bets are on their way, so neither tab knows of the other's.
    page.tab.evaluate(
        """async () => {
            const opening = indexedDB.open((await indexedDB.databases())[0].name);
            await new Promise((opened) => (opening.onsuccess = opened));
            const store = opening.result.transaction("books", "readwrite").objectStore("books");
            const turn = () => window.released || (store.get("state").onsuccess = turn);
            turn();
        }"""
    )
    button(page, "Bet $10").click()
    button(other, "Bet $25").click()
    page.tab.evaluate("window.released = true")

    tabs = {10: page, 25: other}
    [refused] = eventually(lambda: [n for n in tabs if tabs[n].locator(".refusal").text_content()])
    [ante] = set(tabs) - {refused}
    for each in tabs.values():
        expect(button(each, f"Call ${2 * ante}")).to_be_visible()
        expect_chips(each, f"${1000 - ante}")
    press(tabs[refused], "C")
    for each in tabs.values():
        expect_chips(each, f"${1000 + 3 * ante:,}")


def test_a_file_moves_everything_to_another_browser_and_a_bad_one_nothing(host, visit_pocket):
    url = host.publish(WINS).insecure_url
    page = open_table(visit_pocket(url))
    play_round(page)
    page.goto(f"{url}/learn")
    press(page, "C")
    expect(page.locator("#answered")).to_contain_text("/1")
    page.goto(f"{url}/")
    text = save(page)
    page.close()

    page = open_table(visit_pocket(url))
    play_round(page, "F")
    page.goto(f"{url}/")
    before = json.loads(save(page))["books"]
    for bad, why in [
        (text.replace("103000", "903000"), NOT_WHOLE),
        (json.dumps({**json.loads(text), "format": 2}), NEWER),
        (text[: len(text) // 2], NOT_WHOLE),
        ('{"format": 2, "books": {}}', NOT_WHOLE),
        ("null", NOT_WHOLE),
        ("", NOT_WHOLE),
    ]:
        choose_file(page, bad)
        expect(page.locator(".keeping .outcome")).to_contain_text(why)
    choose_file(page, text)
    button(page, "Cancel").click()
    assert json.loads(save(page))["books"] == before

    load(page, text)
    expect_chips(back_to_the_table(page), "$1,030")
    expect(choose_from_menu(page, "History").locator(".past b")).to_have_text(["+$30"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.goto(f"{url}/learn")
    expect(page.locator("#answered")).to_contain_text("/1")


def test_damaged_or_newer_books_are_left_alone_until_a_file_replaces_them(host, visit_pocket):
    url = host.publish(WINS).insecure_url
    page = open_table(visit_pocket(url))
    play_round(page)
    page.goto(f"{url}/")
    text = save(page)
    state = json.loads(text)["books"]["state"]

    for stored, why in [
        (json.dumps({**json.loads(state), "format": 2}), NEWER),
        (state.replace("103000", "903000"), "is damaged"),
        (state[:-40], "is damaged"),
    ]:
        with_books(page, "(store, text) => store.put(text, 'state')", stored)
        before = books(page)
        expect_the_calculator_to_answer(page, url)
        page.goto(f"{url}/")
        expect(page.locator(".banner")).to_contain_text(why)
        button(page, "Play now").click()
        expect(page.locator(".pitch .outcome")).to_contain_text(why)
        assert books(page) == before

    load(page, text)
    expect_chips(back_to_the_table(page), "$1,030")


def test_with_storage_full_a_call_is_refused_and_can_be_made_later(host, visit_pocket):
    page = visit_pocket(host.publish(WINS).insecure_url)
    tools, origin = page.context.new_cdp_session(page.tab), page.tab.evaluate("origin")

    def allow(size):
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})

    allow(1_000_000)
    press(open_table(page), "B")
    dealt, before = hand(page), books(page)
    allow(1)
    # Chromium goes by the room that it last saw, until something does not fit in that.
    noise = "Array.from({ length: 300_000 }, Math.random)"
    with pytest.raises(Error, match="QuotaExceededError"):
        with_books(page, f"(store) => store.put({noise}, 'noise')")

    press(page, "C")
    expect(page.locator(".banner")).to_contain_text("no room left")
    assert (hand(page), books(page)) == (dealt, before)
    allow(100_000_000)
    press(page, "C")
    expect_chips(page, "$1,030")


def test_with_storage_refused_it_says_so_and_the_study_pages_work(host, visit_pocket):
    refuse = "() => { throw new DOMException('Denied', 'SecurityError') }"
    [worker] = host.publish().folder.glob("worker-*.js")
    worker.write_bytes(f"indexedDB.open = {refuse};".encode() + worker.read_bytes())
    page = visit_pocket(host.insecure_url)
    page.add_init_script(f"Object.defineProperty(window, 'localStorage', {{ get: {refuse} }})")
    expect_the_calculator_to_answer(page, host.insecure_url)
    page.goto(f"{host.insecure_url}/")
    button(page, "Play now").click()
    expect(page.locator(".pitch .outcome")).to_contain_text("does not let the page save anything")


def test_an_update_arrives_whole_or_not_at_all_and_between_hands(host, visit_pocket):
    page = visit_pocket(host.publish(WINS, WINS).url)
    expect_offline(page, "ready")
    version = page.tab.locator("meta[name=version]")
    first = version.get_attribute("content")

    def look_for_an_update():
        return page.tab.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.ready;
                await registration.update();
                const found = registration.installing ?? registration.waiting;
                while (found?.state === "installing")
                    await new Promise((changed) => (found.onstatechange = changed));
                return found?.state ?? "redundant";
            }"""
        )

    open_table(page)
    (host.publish(LOSES).folder / host.site.worked_out).unlink()
    assert look_for_an_update() == "redundant"
    play_round(page)
    expect_chips(page, "$1,030")

    press(page, "B")
    dealt = hand(page)
    host.publish(LOSES)
    assert look_for_an_update() == "installed"
    press(page, "H")
    with page.expect_event("framenavigated"):  # each drawing of the table is a chance to update
        page.tab.evaluate("frames[0].location.reload()")
    expect(page.locator(".advice")).to_be_visible()
    assert page.tab.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)")
    assert (hand(page), version.get_attribute("content")) == (dealt, first)

    host.close()
    press(page, "C")
    expect(version).not_to_have_attribute("content", first)
    expect_chips(page, "$1,060")
    play_round(page)
    expect_chips(page, "$1,030")  # by the new version's deck
    assert len(page.tab.evaluate("caches.keys()")) == 1


def test_a_start_that_fails_says_so_and_cleared_files_are_fetched_again(host, visit_pocket):
    [wasm] = host.publish(WINS).folder.rglob("*.wasm")
    whole = wasm.read_bytes()
    wasm.write_text("<p>Not found</p>")
    page = visit_pocket(host.url)
    expect(page.tab.locator(".strip")).to_contain_text("The game could not start")
    wasm.write_bytes(whole)
    page.tab.get_by_role("button", name="Try again").click()
    expect(page.tab.locator(".strip")).to_contain_text("Ready to use with no network")

    kept = """async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
    }"""
    count = page.tab.evaluate(kept)
    page.tab.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.tab.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: page.tab.evaluate(kept) == count)
