"""Seven people, each in a browser of their own, at one table."""

from playwright.sync_api import expect

from tests.browser.looks import PHONE
from tests.browser.party import (
    button,
    cards,
    expect_chips,
    expect_meter,
    open_table,
    press,
    seat,
    take_seat,
)
from tests.support import deck_of

HANDS = [
    "Kc Kd Kh 2c 2s",  # a full house wins 7 to 1
    "3c 3d Qh 7s 5c",  # a lower pair loses
    "9c 9d 4h 4s Ac",  # the dealer's ranks push
    "Tc 8s 6h 3s 2d",  # folded
    "Jc Jd Js 8c 5d",
    "Qc Qd Td 7d 6c",
    "Ah Ks Jh 8d 3h",
]
ROYALS = ["As Ks Qs Js Ts", "Ah Kh Qh Jh Th", "8c 6d 5h 4s 2c"]


def itemised(page, number):
    """What a seat won or lost on its ante, its call and the jackpot, and in all."""
    parts = [".ante .delta", ".call .delta", ".slot .delta", ".amount"]
    return [seat(page, number).locator(part).text_content() for part in parts]


def test_seven_people_play_every_kind_of_result_and_share_a_jackpot(serve, visit):
    url = serve(deck_of(*HANDS, dealer="9h 9s 4c 4d Ad"), deck_of(*ROYALS, dealer="Ac Qd 9c 7s 3c"))
    host = open_table(visit(url))
    pages = [host, *(take_seat(visit(host.url, size=PHONE)) for _ in range(6))]

    eighth = visit(host.url, size=PHONE)
    expect(eighth.locator(".status")).to_have_text("All seven seats are taken. You can watch.")

    for page in pages:
        button(page, "Bet $10").click()
    for number, (page, hand) in enumerate(zip(pages, HANDS, strict=True), 1):
        expect(button(page, "Call $20")).to_be_visible()
        assert set(cards(seat(page, number)).split()) == set(hand.split())
        assert sorted(cards(page).split()) == sorted([*hand.split(), "Ad"])
    assert cards(eighth) == "Ad"
    eighth.close()

    button(pages[3], "Fold").click()
    expect(seat(host, 4).locator(".state")).to_have_text("Decided")
    for page in pages[:3] + pages[4:]:
        button(page, "Call $20").click()

    told = ["You win · +$150", "Dealer wins · −$30", "Push · $0", "You folded · −$10"]
    for page, line in zip(pages, told, strict=False):
        expect(page.locator(".status")).to_have_text(line)
        expect(page.locator(".dealer .tag")).to_have_text("Dealer qualifies · Two pair")
    assert [itemised(host, number) for number in (1, 2, 3, 4)] == [
        ["+$10", "+$140", "", "+$150"],
        ["−$10", "−$20", "", "−$30"],
        ["$0", "$0", "", "$0"],
        ["−$10", "", "", "−$10"],
    ]
    assert cards(seat(host, 4)) == ""

    # Two royal flushes share the meter, though the dealer does not qualify.
    for page in pages[:3]:
        press(page, "J")
    for page in pages:
        press(page, "B")
    expect_meter(host, "$10,002.10")
    expect(host.get_by_role("img", name="Red light on")).to_have_count(3)
    for page in pages:
        # The fanfare puts itself away, perhaps before a busy machine has looked at all seven.
        page.evaluate(
            """new MutationObserver(() => {
                window.fanfare ??= document.querySelector(".fanfare")?.textContent;
            }).observe(document.body, { childList: true })"""
        )
        press(page, "C")

    for page in pages:
        expect(page.locator(".dealer .tag")).to_have_text("Dealer does not qualify")
        assert page.evaluate("fanfare").count("Royal flush$5,001.05") == 2
        expect_meter(page, "$10,000.00")
    assert [itemised(host, number) for number in (1, 2, 3)] == [
        ["+$10", "$0", "+$5,000.05", "+$5,010.05"],
        ["+$10", "$0", "+5K", "+$5,010.05"],
        ["+$10", "$0", "−$1", "+$9"],
    ]
    chips = ["$6,160.05", "$5,980.05", "$1,009", "$1,000", "$1,080", "$980", "$980"]
    for page, amount in zip(pages, chips, strict=True):
        expect_chips(page, amount)
