"""People at a table: those in a browser, and friends who need none."""

import shutil

import httpx2
from playwright.sync_api import expect

from tests.server.clients import Client
from tests.support import missing

# A name that is not localhost, so the page runs without the secure-context APIs, as on a LAN.
CHROMIUM_FLAGS = ["--host-resolver-rules=MAP table.local 127.0.0.1", "--no-proxy-server"]
PATIENCE_MS = 60_000
COMPILING_MS = 240_000
"""How long the coach's first answer may take in a fresh installation."""


def chromium():
    # The shell is the same engine without the window, which costs as much to open as a page.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing("Chromium", "sudo apt-get install chromium fonts-noto-cjk")
    return path


def launch(playwright):
    expect.set_options(timeout=PATIENCE_MS)
    return playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)


class Friend:
    """Plays over HTTP, so a test pays only for the browsers that it looks at."""

    def __init__(self, table_url, name=None, cookies=None):
        site, _, table = table_url.partition("/t/")
        # No connection is kept, so there is none to close, and none for the server to drop.
        http = httpx2.Client(base_url=site, headers={"Connection": "close"}, timeout=60)
        self.client, path = Client(http), f"/api/tables/{table}"
        self.client.table, http.cookies = path, cookies
        if name:
            self.client.join(name, path)

    @staticmethod
    def behind(page):
        """Whoever is at this page, acting from elsewhere."""
        cookies = {each["name"]: each["value"] for each in page.context.cookies()}
        return Friend(page.url, cookies=cookies)

    def send(self, type, **fields):
        self.client.send(type, round=self.view()["round"], **fields).raise_for_status()

    def bet(self, dollars=10, *, coin=False):
        self.send("bet", ante=dollars * 100, jackpot=coin)

    def view(self):
        return self.client.get(self.client.table)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seat(page, number):
    return page.locator(f".seat[data-seat='{number}']")


def cards(place):
    """The cards that lie face up there, as "As Kd"."""
    faces = place.locator("[data-card]")
    return " ".join(faces.evaluate_all("all => all.map(card => card.dataset.card)"))


def open_table(page):
    """From the home page to a seat at a new table, in any language."""
    page.locator(".pitch button.primary").click()
    expect(page.locator(".bet")).to_be_visible()
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    return page


def take_seat(page):
    page.locator(".controls > .primary:visible").click()
    expect(page.locator(".seat.mine")).to_be_visible()
    return page


def press(page, key):
    """Click whichever control has this shortcut, in any language."""
    page.locator(f"button[aria-keyshortcuts='{key}']").click()


def choose_from_menu(page, name):
    page.locator(".tools button").last.click()
    button(page, name).click()
    return page.get_by_role("dialog")


def rename(page, name):
    page.locator(".tools button").last.click()
    page.locator("dialog input").fill(name)
    expect(page.locator("dialog form button")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator("dialog .outcome.gain")).not_to_be_empty()
    page.keyboard.press("Escape")


def play_round(page, decision="C"):
    press(page, "B")
    press(page, decision)
    expect(page.locator(".dealer[data-qualifies]")).to_be_visible()


def bet_more_than_is_offered(page):
    """As if the chips had gone to another table while the bet was on its way."""

    def raised(route):
        route.continue_(post_data={**route.request.post_data_json, "ante": 50_000})

    page.route("**/commands", raised, times=1)
    press(page, "B")


def expect_chips(page, amount):
    expect(page.locator(".balance b")).to_have_text(amount)


def expect_meter(page, amount):
    expect(page.locator(".stage .meter")).to_have_attribute("aria-label", amount)
