"""The host's console, with a room of friends who play over HTTP."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.looks import (
    LAPTOP,
    SMALL_PHONE,
    TALL_PHONE,
    at_each_size,
    axe_violations,
    small_targets,
)
from tests.browser.party import Friend, button
from tests.support import eventually

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "José", "김민수"]
NAMES += ["<b>Lee</b>", "Maximiliana Wolfeschlegelsteinhausen", "Ned", "Oz", "Pia"]


def open_console(visit, site, names, **options):
    """The page, its host over HTTP, and the guests by name."""
    host = Friend(f"{site}/t/")
    http = host.client.http
    http.post("/api/players", json={"name": "Host"}).raise_for_status()
    wanted = {"tournament": {"hands": 1, "name": "Club night"}}
    id = http.post("/api/tables", json=wanted).json()["id"]
    host.client.table, url = f"/api/tables/{id}", f"{site}/t/{id}"
    guests = {name: Friend(url, name) for name in names}
    page = visit(f"{url}/host", **options)
    expect(page.locator(".dead-end a")).to_have_attribute("href", f"/t/{id}")
    cookies = [{"name": name, "value": value, "url": site} for name, value in http.cookies.items()]
    page.context.add_cookies(cookies)
    page.reload()
    expect(page.locator("h1")).to_have_text("Club night")
    return page, host, guests


def sitter(page, name):
    return page.locator(".sitter").filter(has=page.get_by_text(name, exact=True))


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def faults(page):
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    sizes = [SMALL_PHONE, LAPTOP]
    return axe_violations(page) + small_targets(page) + at_each_size(page, sizes=sizes)


def test_a_host_who_does_not_play_runs_an_evening_of_three_tables(serve, visit):
    page, host, guests = open_console(visit, serve(), NAMES, size=TALL_PHONE)
    expect(page.locator(".table h2")).to_have_text(["Table 1", "Table 2", "Table 3"])
    expect(page.locator(".sitter bdi")).to_have_text(NAMES)
    code = host.client.get(f"{host.client.table}/invite")["code"]
    expect(page.locator(".spoken-code b")).to_have_text(f"{code[:3]} {code[3:]}")
    assert faults(page) == []

    button(page, "Close the door").click()
    button(page, "Take a seat").click()
    expect(page.locator(".refusal")).to_have_text("The host has closed the door.")
    button(page, "Settings").click()
    page.get_by_label("Time to decide").select_option("120")
    page.get_by_label("Allow the coach").check()
    chosen = {"coach": True, "deciding_seconds": 120}
    eventually(lambda: chosen.items() <= guests["Pia"].view()["settings"].items())
    page.keyboard.press("Escape")

    button(page, "Start with 16 players").click()
    expect(page.locator(".detail")).to_contain_text("Waiting for 16 players")
    page.get_by_label("Find a name").fill("jose")
    expect(page.locator(".sitter bdi")).to_have_text(["José"])
    held = sitter(page, "José").element_handle()
    for guest in guests.values():
        guest.bet()
    expect(sitter(page, "José")).to_contain_text("Yet to decide")
    assert held.evaluate("node => node.isConnected && !node.ariaDisabled")
    expect(page.get_by_label("Find a name")).to_be_focused()
    page.get_by_label("Find a name").clear()

    for name in NAMES:
        if name not in ("Hal", "Pia"):
            guests[name].send("fold")
    expect(page.locator(".detail")).to_have_text("Waiting for 2: Hal (table 2), Pia (table 3)")
    expect(page.locator(".table").first).to_contain_text("Waiting for the other tables")
    expect(page.get_by_role("timer")).to_have_count(2)
    expect(page.locator("[data-card]")).to_have_count(0)
    assert faults(page) == []
    button(page, "Only awaited").click()
    expect(page.locator(".sitter bdi")).to_have_text(["Hal", "Pia"])

    button(page, "Pause").click()
    expect(page.locator(".now h2")).to_have_text("Paused · Hand 1 of 1")
    assert guests["Pia"].view()["paused"]
    button(page, "Resume").click()
    expect(page.locator(".now h2")).to_have_text("Hand 1 of 1")
    guests["Hal"].send("fold")
    guests["Pia"].send("fold")

    with page.expect_download() as download:
        link(page, "Save the CSV").click()
    assert "김민수" in Path(download.value.path()).read_text("utf-8")
    button(page, "Standings").click()
    expect(page.locator(".standings tbody td:last-child")).to_have_text(["$990"] * 16)
    assert faults(page) == []
    page.keyboard.press("Escape")
    result = f"/r/{host.view()['tournament']['result']}"
    expect(link(page, "Open the result")).to_have_attribute("href", result)
    button(page, "Rematch").click()
    expect(link(page, "Open the last result")).to_have_attribute("href", result)

    button(page, "Open the door").click()
    expect(page.locator(".now h2")).to_have_text("The door is open")
    console, third = page.url, guests["Pia"].view()["id"]
    button(page, "Take a seat").click()
    page.wait_for_url(f"**/t/{third}")
    page.goto(console)
    expect(link(page, "My table")).to_have_attribute("href", f"/t/{third}")


def test_a_rename_or_a_removal_reaches_only_whom_it_was_meant_for(serve, visit):
    page, host, guests = open_console(visit, serve(), NAMES[:9])
    sitter(page, "Ivy").click()
    page.get_by_label("New name").fill(" ")
    button(page, "Rename").click()
    expect(page.locator("dialog .outcome")).to_contain_text("A name has 1 to 40 characters")
    page.get_by_label("New name").fill("Iris")
    button(page, "Rename").click()

    sitter(page, "Iris").click()
    button(page, "Remove from the tournament").click()
    guests["Ivy"].send("leave")
    newcomer = Friend(page.url.removesuffix("/host"), "Zed")
    button(page, "Remove").click()
    expect(page.locator("dialog .outcome")).to_contain_text("so nothing was done")
    button(page, "Cancel").click()

    sitter(page, "Zed").click()
    button(page, "Remove from the tournament").click()
    button(page, "Remove").click()
    button(page, "Removed (1)").click()
    assert newcomer.view()["you"]["left_out"] == "removed"
    button(page, "Let back in: Zed").click()
    expect(sitter(page, "Zed")).to_have_count(1)
    page.keyboard.press("Escape")

    host.send("start")
    sitter(page, "Zed").click()
    button(page, "Remove from the tournament").click()
    expect(page.locator(".question")).to_contain_text("played as a time-out")
    for seat in range(1, 8):
        host.send("remove_player", seat=seat)
    button(page, "End the tournament").click()
    expect(page.locator(".detail")).to_have_text("First place: Hal")


def test_an_open_console_keeps_its_host_there_and_a_lost_answer_is_asked_for_again(serve, visit):
    page, host, _ = open_console(visit, serve(), NAMES[:2], locale="ko-KR", own_clock=True)
    with page.expect_request("**/commands") as opened:
        page.reload()
    expect(button(page, "2명으로 시작")).to_be_enabled()
    with page.expect_request("**/commands") as later:
        page.clock.fast_forward(60_000)
    for asked in (opened, later):
        assert {**asked.value.post_data_json, "id": ""} == {"id": "", "type": "configure"}
    assert faults(page) == []

    ids = []

    def lose_the_first_answer(route):
        if route.request.post_data_json["type"] != "start":
            return route.continue_()
        ids.append(route.request.post_data_json["id"])
        answer = route.fetch()
        return route.fulfill(response=answer) if ids[1:] else route.abort()

    page.route("**/commands", lose_the_first_answer)
    with page.expect_response(lambda answer: '"start"' in (answer.request.post_data or "")) as told:
        button(page, "2명으로 시작").click()
    assert told.value.ok
    assert len(ids) > len(set(ids)) == 1

    ordinary = host.client.http.post("/api/tables", json={}).json()["id"]
    page.goto(f"{host.client.http.base_url.join(f'/t/{ordinary}/host')}")
    expect(page.locator(".dead-end")).to_contain_text("콘솔이 없습니다")
