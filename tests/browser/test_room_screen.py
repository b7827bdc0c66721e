"""The big screen and the result of a tournament over several tables."""

from itertools import accumulate
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import opened
from tests.browser.looks import LAPTOP, SMALL_PHONE, at_each_size, axe_violations, misfits
from tests.browser.party import COMPILING_MS, Friend, button
from tests.casino.guests import QUALIFIED, ROYAL
from tests.support import deck_of

TELEVISIONS = [LAPTOP, (1920, 1080)]
WIFI = ["192.168.0.7"]
NAMES = ["Sunny Toucan", "민지", "Bo", "W" * 40, "Alexandra", "김" * 40, "Jun", "박서준", "Noor"]
EVENT = "Harbour Club Casino Night"
WATCH_THE_FLOOR = """() => {
    const floor = document.querySelector(".floor");
    const parts = ["header h2", ".action .call", ".leaders h2", ".moment"];
    window.seen = [];
    new MutationObserver(() => {
        const now = parts.map((part) => floor.querySelector(part).textContent);
        if (!floor.hidden) seen.push(now);
    }).observe(floor, { childList: true, subtree: true });
}"""


def fits(screen):
    assert at_each_size(screen, sizes=TELEVISIONS) == []


def finishers(count, *, level=False):
    random = Random(count)
    courses = [
        list(accumulate((random.randint(-9, 9) * 1_000 for _ in range(12)), initial=100_000))
        for _ in range(count)
    ]
    courses = courses[:1] * count if level else courses
    people = [
        {"number": n + 1, "table": n // 7 + 1, "seat": n % 7 + 1, "course": course}
        | {"name": f"{NAMES[n % len(NAMES)]} {n + 1}", "mark": None, "bot": False}
        | {"chips": course[-1], "out": False, "removed": False}
        | {"place": 1 + sum(other[-1] > course[-1] for other in courses)}
        for n, course in enumerate(courses)
    ]
    return sorted(people, key=lambda each: each["place"])


def amend(page, pattern, changes):
    """The server's answers there come with whatever `changes` holds at the time."""

    def amended(route):
        response = route.fetch()
        answer = (response.json() if response.ok else {}) | changes
        route.fulfill(response=response, status=200, json=answer)

    page.route(pattern, amended)


def test_an_evening_at_two_tables(serve, visit):
    site = serve(deck_of(ROYAL, dealer=QUALIFIED), lan_hosts=WIFI)
    url, host = opened(site, tournament={"hands": 3, "name": EVENT})
    screen = visit(f"{url}/tv", size=LAPTOP)

    def expect_the_code():
        code = host.client.get(f"{host.client.table}/invite")["code"]
        expect(screen.locator(".lobby .short-code b")).to_have_text(f"{code[:3]} {code[3:]}")

    expect_the_code()
    expect(screen.locator(".lobby h1")).to_have_text(EVENT)
    expect(screen.locator(".lobby .address b")).to_have_text(f"{WIFI[0]}:{site.split(':')[-1]}")
    expect(screen.locator(".roll li")).to_have_text(["Mina"])
    fits(screen)
    *first_table, last = [host, *(Friend(url, f"Guest {n}") for n in range(2, 9))]
    expect(screen.locator(".roll li").first).to_have_text("Guest 8")
    host.send("close_door")
    expect(screen.locator(".door")).to_contain_text("The door is closed")
    expect(screen.locator(".lobby .qr")).to_have_count(0)
    fits(screen)

    host.send("open_door")
    host.send("start")
    last.bet(coin=True)
    last.send("call")
    expect(screen.locator(".tally b")).to_have_text(["1 / 8", "1 / 8"])
    expect(screen.locator(".tables li").last).to_have_attribute("data-stage", "settled")
    expect(screen.locator(".floor .clock")).to_be_visible()
    expect(screen.locator(".toast")).to_be_hidden()
    host.send("pause")
    expect(screen.locator(".action .call")).to_have_text("Paused by the host")
    expect(screen.locator(".floor .clock")).to_be_hidden()
    fits(screen)
    host.send("resume")

    def fold(*friends):
        for friend in friends:
            friend.bet()
        for friend in friends:
            friend.send("fold")

    screen.evaluate(WATCH_THE_FLOOR)
    fold(*first_table)
    expect(screen.locator(".moment.jackpot .name")).to_have_text("Guest 8")
    expect(screen.locator(".moment [data-card]")).to_have_count(5)
    expect(screen.locator(".leaders .name").first).to_have_text("Guest 8")
    held_back = [
        "Hand 2 of 3",
        "Place your bets",
        "Everyone starts level",
        "The cards are turning…",
    ]
    assert held_back in screen.evaluate("seen")
    fits(screen)
    assert axe_violations(screen) == []

    fold(*first_table, last)
    fold(*first_table, last)
    expect(screen.locator(".podium")).to_contain_text("Guest 8 wins!")
    assert "That was the last hand" in [call for _, call, *_ in screen.evaluate("seen")]
    expect(screen.locator(".podium")).to_contain_text(EVENT)
    expect(screen.locator(".honours")).to_contain_text("Royal flushGuest 8", timeout=COMPILING_MS)
    fits(screen)
    result = host.view()["tournament"]["result"]
    host.send("rematch")
    expect_the_code()

    screen.goto(f"{site}/r/{result}")
    button(screen, "Share").click()
    with screen.expect_download() as saved:
        screen.get_by_role("dialog").get_by_role("link", name="Standings as CSV").click()
    assert "Guest 8" in saved.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_two_hundred_fit_the_screen(serve, visit, locale):
    url, host = opened(serve(lan_hosts=WIFI), tournament={"hands": 12, "name": EVENT})
    for n in range(7):
        Friend(url, f"Guest {n}")
    screen, room, people = visit(f"{url}/tv", size=LAPTOP, locale=locale), {}, finishers(200)
    amend(screen, "**/api/tournaments/*", room)
    for count in (30, 200):
        room["standings"] = sorted(people, key=lambda each: each["number"])[:count]
        expect(screen.locator(".roll li").first).to_contain_text(str(count))
        expect(screen.locator(".gathered h2")).to_contain_text(str(count))
        fits(screen)

    def table(number, stage, decided, seconds):
        clock = {"seconds_left": seconds, "seconds": 300} if seconds else None
        counts = {"playing": 7, "bet": 7, "decided": decided}
        return {"number": number, "stage": stage, "clock": clock, **counts}

    tables = [table(n, "deciding", n % 7, 10 * n) for n in range(1, 21)]
    tables += [table(n, "settled", 7, None) for n in range(21, 30)]
    moment = {"number": 200, "cards": ["9s", "9h", "9d", "Kc", "2d"], "prize": 0, "net": 35_000}
    room.update(standings=people, tables=tables, played=4)
    room["moment"] = moment | {"category": "three_of_a_kind"}
    host.send("start")
    expect(screen.locator(".moment .name")).to_have_text("민지 200")
    expect(screen.locator(".tally b")).to_have_text(["203 / 203", "126 / 203"])
    assert 100 < int(screen.locator(".floor .clock").text_content()) <= 200

    climber = people[49] | {"place": 1, "chips": 250_000}
    passed = [each | {"place": each["place"] + 1} for each in people[:49]]
    room.update(standings=[climber, *passed, *people[50:]], played=5)
    expect(screen.locator(".climb")).to_have_text([f"▲{people[49]['place'] - 1}", *["▼1"] * 9])
    fits(screen)

    screen.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_a_rooms_result_stays_legible_and_has_everyone(serve, visit, locale):
    page = visit(site := serve(), size=SMALL_PHONE, locale=locale)
    link = {"url": site, "qr": "", "local_only": True, "others": []}
    result = {"at": 0, "name": EVENT, "currency": "USD", "hands": 12, "played": 12, "link": link}
    honours = {"best_hand": None, "luckiest": None}
    amend(page, "**/api/results/any", result)
    for count, level in [(30, False), (200, True), (200, False)]:
        result["standings"] = finishers(count, level=level)
        honours["biggest_win"] = {"seats": [count], "amount": 50_000}
        honours["best_decisions"] = {"seats": list(range(1, count)), "right": 12, "decisions": 12}
        page.route("**/honours", lambda route: route.abort())
        page.goto(f"{site}/r/any")
        expect(page.locator(".judging")).to_be_visible()
        amend(page, "**/honours", honours)
        expect(page.locator(".honours")).to_contain_text(str(count - 2))
        expect(page.locator(".honours")).to_contain_text(f"{NAMES[(count - 1) % 9]} {count}")
        expect(page.locator(".judging")).to_have_count(0)
        expect(page.locator(".everyone li")).to_have_count(count)
        inks = page.locator(".chart polyline").evaluate_all(
            "(all) => all.map((line) => line.getAttribute('stroke'))"
        )
        assert len(inks) == len(set(inks)) == 5
        assert page.locator(".chart .pack").get_attribute("d").count("M") == count - 5
        assert page.locator(".step").count() <= (1 if level else 7)

        page.locator(".everyone input").fill(" alexandra 23")
        place = next(each["place"] for each in result["standings"] if each["number"] == 23)
        expect(page.locator(".everyone li:visible .place")).to_have_text([str(place)])
        assert misfits(page) == []
    assert axe_violations(page) == []
    page.locator(".centred button").click()
    expect(page.locator("img.keepsake")).to_be_visible()


def test_an_ordinary_tables_poster_has_its_code(serve, visit):
    url, host = opened(serve(lan_hosts=WIFI))
    for n in range(5):
        Friend(url, f"Guest {n}")
    screen = visit(f"{url}/tv", size=LAPTOP)
    code = host.client.get(f"{host.client.table}/invite")["code"]
    expect(screen.locator(".board .short-code b")).to_have_text(f"{code[:3]} {code[3:]}")
    fits(screen)
