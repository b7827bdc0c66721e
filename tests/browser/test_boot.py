"""A page starts in the player's language and from one build, or says why it cannot."""

import shutil

import pytest
from playwright.sync_api import expect

from caribbean_stud.server import bundle as built
from caribbean_stud.server.bundle import bundle
from scripts import bundle as bundler
from tests.browser.party import PATIENCE_MS, Friend, open_table, press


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


def files_of(page):
    """The names of what it has loaded, with their hashes."""
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return sorted(url.partition("/static/")[2] for url in loaded if "/static/" in url)


@pytest.mark.parametrize(
    ("languages", "stored", "expected"),
    [
        (["fr", "ko-KR", "en"], None, "ko"),
        (["fr", "constructor"], None, "en"),
        (["en-US"], '"ko"', "ko"),
        (["ko"], '"en"', "en"),
        (["ko"], '"fr"', "ko"),
        (["ko"], "not JSON", "ko"),
    ],
)
def test_only_the_players_language_is_loaded(serve, page, languages, stored, expected):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {languages}}})")
    if stored:
        page.add_init_script(f"localStorage['caribbean-stud:language'] = {stored!r}")
    page.goto(serve())
    expect(page.locator(".pitch")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", expected)
    assert [name.partition("-")[0] for name in files_of(page)] == ["home", f"home.{expected}"]


def test_the_table_is_asked_for_once_and_before_the_script_has_come(serve, page):
    page.goto(serve())
    open_table(page)
    held, asked = [], []
    page.route("**/*.js", lambda route: held.append(route))
    page.on("request", lambda request: "/api/tables/" in request.url and asked.append(request.url))
    with page.expect_response("**/api/tables/*"):
        page.reload(wait_until="commit")
    page.unroute_all()
    expect(page.locator(".seat.mine")).to_be_visible()
    assert asked == [page.url.replace("/t/", "/api/tables/")]


def test_an_old_browser_is_told_so(serve, page):
    page.add_init_script("CSS.supports = (query) => !query.includes('container')")
    site = serve()
    for path in bundle().pages:
        page.goto(site + path)
        expect_notice(page, "too old", "오래되어")


@pytest.mark.parametrize(
    ("file", "status"), [("*.js", 404), ("*.js", 502), ("*.css", 502), ("*.css", 404)]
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
    page.route("**/*.js", answer(502))
    page.goto(site)
    page.route(site, answer(502))
    for _ in range(2):
        page.wait_for_event("response", lambda got: got.url == site and got.status == 502)
    expect_notice(page, "Trying again", "다시 시도")
    page.unroute_all()
    expect(page.locator(".pitch")).to_be_visible()


def test_while_the_script_is_slow_the_page_itself_offers_to_try_again(serve, page):
    page.route("**/*.js", lambda route: None, times=1)
    page.goto(serve(), wait_until="commit")
    expect(page.get_by_role("link", name="다시 시도")).to_be_visible()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".pitch")).to_be_visible()
    expect(page.locator(".arriving")).to_have_count(0)


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build in which the table's script and its styles both differ."""
    checkout = tmp_path_factory.mktemp("next")
    shutil.copytree(bundler.CHECKOUT / "client", checkout / "client")
    for file in ("pyproject.toml", "package-lock.json"):
        shutil.copy(bundler.CHECKOUT / file, checkout)
    for file, more in [("main.ts", "window.release = 2;"), ("main.css", "html { --release: 2 }")]:
        with (checkout / "client/pages/table" / file).open("a") as source:
            source.write(more)
    bundler.bundle(checkout)
    return checkout / bundler.BUILT


@pytest.fixture
def upgrade(next_release, monkeypatch):
    def upgrade():
        monkeypatch.setattr(built, "BUILT", next_release)
        bundle.cache_clear()

    yield upgrade
    bundle.cache_clear()


def releases(page):
    """Of its script, and of its styles."""
    return page.evaluate(
        "[window.release, getComputedStyle(document.body).getPropertyValue('--release')]"
        ".map((release) => Number(release || 1))"
    )


def test_a_hand_ends_on_the_old_build_and_the_next_begins_on_the_new(upgrade, serve, visit):
    page = open_table(visit(serve()))
    friend, old = Friend(page.url, "Mina"), files_of(page)
    press(page, "B")
    friend.bet()
    upgrade()
    with page.expect_response("**/commands"):
        press(page, "C")
    expect(page.locator(".status")).to_have_text("Waiting for the others to decide…")
    assert (releases(page), files_of(page)) == ([1, 1], old)
    with page.expect_event("load"):
        friend.send("fold")
    expect(page.locator(".seat.mine")).to_be_visible()
    assert releases(page) == [2, 2]
    for name in old:
        gone = page.request.get(page.url.partition("/t/")[0] + f"/static/{name}")
        assert (gone.status, gone.headers["cache-control"]) == (404, "no-store")


def test_an_upgrade_between_a_page_and_its_script_ends_on_the_new_build(upgrade, serve, page):
    def upgrade_first(route):
        upgrade()
        route.continue_()

    page.goto(serve())
    open_table(page).route("**/*.js", upgrade_first, times=1)
    page.reload()
    expect_notice(page, "Trying again", "다시 시도")
    expect(page.locator(".seat.mine")).to_be_visible()
    assert releases(page) == [2, 2]
