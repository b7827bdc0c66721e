"""The deck's pictures, and the badges that tell people apart."""

import pytest

from tests.browser.party import Friend, open_table, seat

RANKS, SUITS = "23456789TJQKA", "shdc"
DECK = [rank + suit for suit in SUITS for rank in RANKS]

# In the card's own grid of 100 × 140.
DRAWN = """(card) => {
    const box = (node) => {
        const frame = card.getBoundingClientRect(), unit = frame.width / 100;
        const { left, right, bottom } = node.getBoundingClientRect();
        return [left - frame.left, right - frame.left, bottom - frame.top].map((px) => px / unit);
    };
    const [rank, suit, beside] = card.querySelector("svg").children;
    const panel = document.querySelector(beside.getAttribute("href"))?.firstChild ?? beside;
    const pips = [...panel.querySelectorAll("path")]
        .filter((path) => path.getAttribute("d") === suit.getAttribute("d"));
    return {
        index: [rank, suit].map(box),
        beside: [beside.localName, box(beside)[0]],
        pips: pips.length,
        picture: panel.innerHTML,
    };
}"""


def sized(card, px):
    card.evaluate(
        """(card, px) => new Promise((fitted) => {
            card.style.setProperty("--card", `${px}px`);
            new ResizeObserver(fitted).observe(card);
        }).then(() => {})""",
        px,
    )
    return card


@pytest.fixture
def show(serve, visit):
    """`show(codes)` gives those five cards as /hand draws them."""
    site = serve()
    page = visit(f"{site}/healthz")
    page.route("**/api/hand*", lambda route: None)  # its answer would draw the cards again

    def show(codes):
        up = next(code for code in DECK if code not in codes)
        page.goto(f"{site}/hand?cards={''.join(codes)}&up={up}")
        return [page.locator(f".card[data-card='{code}']").first for code in codes]

    return show


def test_each_card_has_its_own_picture_and_keeps_it_clear_of_the_index(show):
    pictures = set()
    for codes in (DECK[start : start + 5] for start in [*range(0, 50, 5), 47]):
        for code, card in zip(codes, show(codes), strict=True):
            drawn = sized(card, 100).evaluate(DRAWN)
            beside, starts = drawn["beside"]
            assert beside == "use", code
            assert starts >= 38, code
            assert all(right <= 38 and bottom <= 81.2 for _, right, bottom in drawn["index"]), code
            if code[0] not in "JQK":
                assert drawn["pips"] == "A23456789T".index(code[0]) + 1, code
            pictures.add(drawn["picture"])
    assert len(pictures) == 52


def test_a_small_card_has_one_large_pip_in_place_of_its_panel(show):
    king, *_ = show(["Ks", "Qh", "Td", "3c", "2c"])
    for px, shown in [(24, "path"), (44, "use"), (43, "path")]:
        beside, starts = sized(king, px).evaluate(DRAWN)["beside"]
        assert beside == shown
        assert starts >= 38


def test_forced_colours_leave_a_card_as_it_is(show):
    queen = sized(show(["Ks", "Qh", "Td", "3c", "2c"])[1], 100)
    inks = """(card) => [card, ...card.querySelectorAll("*")].map((node) => getComputedStyle(node))
        .map((style) => [style.color, style.fill, style.stroke, style.backgroundImage])"""
    before = queen.evaluate(inks)
    queen.page.emulate_media(forced_colors="active")
    assert queen.evaluate(inks) == before


def test_seven_people_have_seven_colours_and_marks_and_all_see_the_same(serve, visit):
    page = open_table(visit(serve()))
    for name in ["Ana", "Ben", "Cho", "Dev", "Eli", "Flo"]:
        Friend(page.url, name)

    def badges(page):
        look = "(node) => [getComputedStyle(node).backgroundColor, node.innerHTML]"
        return [seat(page, number).locator(".badge").first.evaluate(look) for number in range(1, 8)]

    colours, marks = zip(*badges(page), strict=True)
    assert len(set(colours)) == len(set(marks)) == 7
    assert badges(visit(page.url)) == badges(page)


def test_a_stack_of_combining_marks_stays_within_its_line(serve, visit):
    page = open_table(visit(serve()))
    name = seat(page, 1).locator("bdi")
    # The server thins out such stacks, so this one is put straight on the plate.
    name.evaluate("(node, text) => node.replaceChildren(text)", "x" + "\u0308" * 20)
    box = name.bounding_box()
    above = box | {"y": box["y"] - 42, "height": 40}
    drawn = page.screenshot(clip=above)
    name.evaluate("(node) => node.style.setProperty('visibility', 'hidden')")
    assert page.screenshot(clip=above) == drawn
