"""The READMEs' pictures and a link's preview, from a real server and the Chromium on PATH."""

import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.game.rules import Rules
from tests.browser.party import COMPILING_MS, Friend, launch, open_table, press, rename
from tests.casino.guests import party
from tests.support import Clock, deck_of, serving, stacked

CHECKOUT = Path(__file__).parents[1]
IMAGES = CHECKOUT / "docs/images"
DECK = deck_of(
    "Kc Kd Kh 7s 7c",
    "9c 9d 4h 4s Jc",
    "2h 5h 7h 9h Qh",
    "2c 4d 6h 8s Tc",
    "6c 6s Ah Ts 3c",
    "Qc Qd Js 8d 2s",
    "As Ks Jh 8c 3s",
    dealer="Td Th Ac 5s 3d",
)
# Each friend's ante, whether they drop the coin, and their decision.
FRIENDS = [
    (25, True, "call"),
    (50, False, "call"),
    (5, True, "fold"),
    (10, False, "call"),
    (25, False, "call"),
]
PREVIEW = """
    .door { position: fixed; inset: 0; z-index: 9; width: auto; padding: 36px 250px 0;
        background: var(--night) }
    .showpiece .sign { display: none }
"""
EDITIONS = {
    "": (
        "en-US",
        ["Sly Gecko", "Bold Heron", "Calm Crab", "Keen Manta", "Wild Egret", "Cool Conch"],
    ),
    ".ko": (
        "ko-KR",
        ["날쌘 고래", "멋진 홍학", "차분한 꽃게", "용감한 문어", "멋진 소라", "날쌘 가오리"],
    ),
}


def photograph(browser: Browser, url: str, suffix: str) -> None:
    """One round: the coach's advice on a phone, then the showdown on a desk."""
    locale, (name, *others) = EDITIONS[suffix]
    page = browser.new_page(
        viewport={"width": 390, "height": 800}, locale=locale, reduced_motion="reduce"
    )
    page.set_default_timeout(COMPILING_MS)
    page.goto(url)
    rename(open_table(page), name)
    friends = [Friend(page.url, other) for other in others]
    page.get_by_text(others[-1]).wait_for()
    Friend.behind(page).send("add_bot")
    for friend, (ante, coin, _) in zip(friends, FRIENDS, strict=True):
        friend.bet(ante, coin=coin)
    for key in "HB":
        press(page, key)
    page.locator(".advice").wait_for()
    for friend, (_, _, decision) in zip(friends, FRIENDS, strict=True):
        friend.send(decision)
    page.locator("[data-state=decided]").nth(len(friends)).wait_for()
    save(page, IMAGES / f"phone{suffix}.png")

    page.set_viewport_size({"width": 1280, "height": 800})
    press(page, "C")
    page.locator(".verdict").wait_for()
    save(page, IMAGES / f"desktop{suffix}.png")
    page.close()


def photograph_answers(browser: Browser, url: str, casino: HostedCasino, suffix: str) -> None:
    """A tournament's end on the shared screen, and one hand on a phone."""
    (locale, names), random = EDITIONS[suffix], Random(3)
    guests = party(casino, len(names), tournament=Tournament())
    for guest, name in zip(guests, names, strict=True):
        casino.rename(guest.id, name)
    guests[0].send("start")
    while guests[0].view["tournament"]["state"] == "playing":
        for guest in guests:
            guest.bet(random.choice([10, 15, 25]))
        for guest in guests:
            weak = guest.you["category"] == "high_card" and random.random() < 0.85
            guest.send("fold" if weak else "call")
    page = browser.new_page(
        viewport={"width": 1280, "height": 800}, locale=locale, reduced_motion="reduce"
    )
    page.goto(f"{url}/t/{guests[0].table}/tv")
    page.locator(".honours").wait_for()
    save(page, IMAGES / f"podium{suffix}.png")

    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{url}/hand?cards=As+Kd+Jh+8c+3s&up=3d")
    page.locator(".lead").wait_for()
    save(page, IMAGES / f"hand{suffix}.png")
    page.close()


def photograph_pocket(browser: Browser, url: str, suffix: str) -> None:
    page = browser.new_page(
        viewport={"width": 390, "height": 800}, locale=EDITIONS[suffix][0], reduced_motion="reduce"
    )
    page.set_default_timeout(COMPILING_MS)
    page.goto(f"{url}/pocket/")
    page.frame_locator("iframe").locator("[data-state=ready]").wait_for()
    save(page, IMAGES / f"pocket{suffix}.png")
    page.close()


def photograph_preview(browser: Browser, url: str) -> None:
    """What a chat program shows beside a pasted link: the home page's door."""
    page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
    page.goto(url)
    page.locator(".showpiece .sign").wait_for()
    page.add_style_tag(content=PREVIEW)
    save(page, CHECKOUT / "client/images/preview.png")
    page.close()


def photograph_icon(browser: Browser) -> None:
    """For a home screen, which may cut it to any shape that keeps the middle four fifths."""
    page = browser.new_page(viewport={"width": 512, "height": 512})
    chip = (CHECKOUT / "client/images/favicon.svg").read_text("utf-8")
    page.set_content(f'<body style="margin: 61px; background: #08120f">{chip}')
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(32).save(CHECKOUT / "client/images/icon.png", optimize=True)
    page.close()


def save(page: Page, path: Path) -> None:
    page.mouse.move(0, 0)
    page.locator(".toast p").first.wait_for(state="detached")
    page.wait_for_timeout(900)  # until new buttons are no longer dimmed
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    # A palette makes it a third of the size, and dithering keeps the felt smooth.
    palette = picture.quantize(kmeans=2, method=Image.Quantize.MAXCOVERAGE)
    picture.quantize(palette=palette).save(path, optimize=True)
    print(path)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        rules = Rules(seed=4_821_730)
        casino = HostedCasino(
            Path(folder, "casino.db"),
            rules,
            deck_for=stacked(DECK, DECK),
            random_bytes=Random(1).randbytes,
            **Clock().options,
        )
        with (
            closing(casino),
            serving(casino, warm_up=True, public_url="https://stud.example") as url,
        ):
            browser = launch(playwright)
            photograph_icon(browser)
            photograph_preview(browser, url)
            for suffix in EDITIONS:
                photograph(browser, url, suffix)
            for suffix in EDITIONS:
                photograph_answers(browser, url, casino, suffix)
                photograph_pocket(browser, url, suffix)


if __name__ == "__main__":
    main()
