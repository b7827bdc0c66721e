"""A page that cannot start says why, in both languages."""

import pytest
from playwright.sync_api import expect

from caribbean_stud.server.pages import PAGES
from tests.browser.party import PATIENCE_MS, open_table


@pytest.fixture
def page(browser):
    """Not from `visit`, which allows no file to go missing."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def answer(status):
    return lambda route: route.fulfill(status=status, content_type="text/plain", body="A proxy")


def expect_notice(page, english, korean):
    expect(page.get_by_role("alert").locator("[lang=en]")).to_contain_text(english)
    expect(page.get_by_role("alert").locator("[lang=ko]")).to_contain_text(korean)
    expect(page.locator("body")).to_be_hidden()


@pytest.mark.parametrize("path", PAGES)
def test_an_old_browser_is_told_so(serve, page, path):
    page.add_init_script("CSS.supports = (query) => !query.includes('container')")
    page.goto(serve() + path)
    expect_notice(page, "too old", "오래되어")


@pytest.mark.parametrize(
    ("file", "status"), [("main.js", 404), ("dom.js", 502), ("base.css", 502), ("phone.css", 404)]
)
def test_a_table_that_lost_a_file_says_so_and_comes_back_unaided(serve, page, file, status):
    page.goto(serve())
    open_table(page).route(f"**/{file}", answer(status))
    page.reload()
    expect_notice(page, "Trying again", "다시 시도")
    page.unroute_all()
    expect(page.locator(".seat.mine")).to_be_visible()


def test_it_does_not_reload_into_a_proxys_own_page(serve, page):
    site = serve() + "/"
    page.route("**/dom.js", answer(502))
    page.goto(site)
    page.route(site, answer(502))
    for _ in range(2):
        page.wait_for_event("response", lambda got: got.url == site and got.status == 502)
    expect_notice(page, "Trying again", "다시 시도")
    page.unroute_all()
    expect(page.locator(".pitch")).to_be_visible()


def test_with_every_file_lost_the_page_itself_offers_to_try_again(serve, page):
    page.route("**/static/**", answer(404))
    page.goto(serve())
    expect(page.get_by_role("link", name="다시 시도")).to_be_visible()
    page.unroute_all()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".pitch")).to_be_visible()
    expect(page.locator(".arriving")).to_have_count(0)
