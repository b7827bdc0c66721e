"""Checks on how a page looks. Each returns what is wrong, so a test compares it with []."""

from pathlib import Path

from tests.support import missing

DESKTOP, LAPTOP, TABLET = (1440, 900), (1280, 720), (820, 1180)
SMALL_PHONE, PHONE, TALL_PHONE = (320, 568), (360, 640), (390, 844)
SIDEWAYS, WIDE_SIDEWAYS = (640, 360), (844, 390)

FIVE_SIZES = [SMALL_PHONE, TALL_PHONE, SIDEWAYS, TABLET, LAPTOP]

MISFITS = Path(__file__).with_name("misfits.js")
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def axe_violations(page):
    if not AXE.exists():
        missing("axe-core", "npm ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # Preloading would fetch the style sheets again, which the page's policy may refuse.
    found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
    return [
        f"{violation['id']}: {node['target']} {node['failureSummary']}"
        for violation in found["violations"]
        for node in violation["nodes"]
    ]


def misfits(page):
    """Text that is tiny, cut, spilt or over something, and controls that are covered."""
    return page.evaluate(MISFITS.read_text(encoding="utf-8").strip().removesuffix(";"))


def next_frame(page):
    """Waits until the page has heard of a resize. A test's clock fakes animation frames, which may
    then come before the real one."""
    page.evaluate("new Promise((go) => new ResizeObserver(() => go()).observe(document.body))")


def at_each_size(page, check=misfits, sizes=FIVE_SIZES):
    """What `check` finds as the window takes each size in turn. It ends as it began."""
    found, first = [], page.viewport_size
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width} × {height}: {fault}" for fault in check(page)]
    page.set_viewport_size(first)
    return found


def enlarge_text(page, times=2):
    """As the browser's own setting does, which media queries in rem follow too."""
    sizes = {"standard": 16 * times, "fixed": 13 * times}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})
    assert page.evaluate("matchMedia(`(width: ${innerWidth / 16}rem)`).matches") == (times == 1)


def small_targets(page):
    """Controls under 44 px either way. A card in a fan, which asks before it acts, may be 30."""
    return page.evaluate(
        """() => [...document.querySelectorAll("button, select, a.button")]
            .filter((node) => node.checkVisibility({ visibilityProperty: true }))
            .filter((node) => Math.min(node.offsetWidth, node.offsetHeight)
                < (node.closest(".card") ? 30 : 44))
            .map((node) => node.ariaLabel ?? node.textContent)"""
    )


def scrolling(page):
    """The directions in which the page scrolls: "across", "down"."""
    return page.evaluate(
        """() => [
            document.documentElement.scrollWidth > innerWidth && "across",
            document.documentElement.scrollHeight > innerHeight && "down",
        ].filter(Boolean)"""
    )


def cut_short(page, plates):
    """Names that end in an ellipsis, and words that spill out of their plate or tile."""
    return page.evaluate(
        """(plates) => [...document.querySelectorAll(`${plates} :is(bdi, .amount)`)]
            .filter((node) => node.checkVisibility() && node.textContent)
            .filter((node) => {
                const plate = node.closest(".plate");
                const tile = plate.offsetWidth ? plate : plate.parentNode;
                const frame = tile.getBoundingClientRect();
                const { left, right, top } = node.getBoundingClientRect();
                return node.scrollWidth > node.clientWidth
                    || left < frame.left || right > frame.right || top > frame.bottom;
            }).map((node) => node.textContent)""",
        plates,
    )
