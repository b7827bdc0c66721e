"""The pocket edition as an app: with no network, over plain HTTP, and from the server."""

import json
import re

from playwright.sync_api import expect

from tests.browser.looks import TALL_PHONE, at_each_size, axe_violations
from tests.browser.party import COMPILING_MS, button, open_table, play_round, press
from tests.browser.pocket import Framed, expect_offline

DRAWN = {
    "/rules": "#house",
    "/study": ".tools-list",
    "/learn": ".drill-felt [data-card]",
    "/hand": ".deck",
    "/trip": ".fan",
    "/deal": ".moves",
    "/exam": ".setup",
}


def links(page):
    """Where each leads, without its query. One to a place in the same page is left out."""
    hrefs = page.locator("a[href]:not([href^='#'], [download])").evaluate_all(
        "all => all.map((link) => link.getAttribute('href'))"
    )
    return {re.sub(r"/t/\w+", "/t/", href.partition("?")[0]) for href in hrefs}


def play_and_verify(page):
    play_round(page)
    press(page, "V")
    expect(page.locator(".verification.fair")).to_be_visible()
    page.keyboard.press("Escape")


def test_after_one_visit_it_does_everything_with_no_host_and_one_python(host, visit_pocket):
    first = visit_pocket(host.publish().url)
    expect_offline(first, "ready")
    expect(first.locator(".offline-state")).to_have_text("Ready to use with no network.")
    host.close()
    first.context.new_cdp_session(first.tab).send("Network.clearBrowserCache")
    page, workers = first.context.new_page(), []
    first.close()
    page.on("worker", lambda worker: workers.append(worker))

    page.goto(host.url)
    expect_offline(page, "ready")
    found = links(page)
    press(open_table(page), "H")
    play_and_verify(page)
    expect(page.locator(".coach")).to_contain_text(re.compile("was right|was better"))

    items = page.locator(".menu").last.get_by_role("button")
    for name in ["History", "Last round", "Pay table", "Table settings"]:
        button(page, "Menu").click()
        expect(items).to_have_count(6)  # with the language, and leaving
        found |= links(page)
        items.filter(has_text=name).click()
        expect(page.locator("dialog :is(.menu, .loading, [aria-busy=true])")).to_have_count(0)
        assert page.locator("dialog p[role=alert]:not(:empty)").all_text_contents() == [], name
        found |= links(page)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)

    page.goto(f"{host.url}/")
    button(page, "Choose a table").click()
    expect(page.locator(".tables b")).to_have_text(["5.224%"] * 3 + ["3.704%", "1.037%"])
    found |= links(page)
    page.keyboard.press("Escape")
    for language in ["en", "ko"]:
        expect(page.locator("html")).to_have_attribute("lang", language)
        for path, drawn in DRAWN.items():
            page.goto(host.url + path)
            page.wait_for_selector(drawn)
            found |= links(page)
        page.locator("button.language").click()
    assert found == {f"./#{path}" for path in ["/", "/t/", *DRAWN]}
    assert len(workers) == 1


def test_over_plain_http_it_says_why_it_needs_the_network_and_plays_and_fits(host, visit_pocket):
    page = visit_pocket(host.publish().insecure_url, size=TALL_PHONE)
    expect_offline(page, "insecure")
    expect(page.locator(".offline-state")).to_contain_text("not HTTPS")
    expect(page.locator(".meter")).to_have_attribute("aria-label", "$10,000.00")
    assert at_each_size(page) + axe_violations(page) == []
    play_and_verify(open_table(page))
    expect(page.locator("dialog, [aria-disabled]")).to_have_count(0)
    assert at_each_size(page) + axe_violations(page) == []


def test_its_manifest_has_what_a_home_screen_needs(host, visit_pocket):
    page = visit_pocket(host.publish().url)
    read = page.context.new_cdp_session(page.tab).send("Page.getAppManifest")
    manifest, folder = json.loads(read["data"]), host.url.removesuffix("#")
    assert (read["errors"], manifest["display"]) == ([], "standalone")
    parsed = read["manifest"]
    assert (parsed["name"], parsed["startUrl"], parsed["scope"]) == (
        "Caribbean Stud",
        folder,
        folder,
    )
    size = """async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
    }"""
    assert [page.tab.evaluate(size, icon["src"]) for icon in manifest["icons"]] == ["512x512"] * 2


def test_the_server_links_to_its_own_which_runs_under_its_policy(serve, visit):
    """`visit` fails on whatever the content security policy refuses."""
    tab = visit(serve())
    tab.get_by_role("link", name="Take it with you").click()
    page = Framed(tab)
    expect(page.locator(".offline-state[data-state=ready]")).to_be_visible(timeout=COMPILING_MS)
    play_and_verify(open_table(page))
    assert "/pocket/#/t/" in page.url
