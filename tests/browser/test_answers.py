"""The study tools: one hand, a trip, the dealer's drill and the par sheet."""

import re
from contextlib import closing

import httpx2
import pytest
from playwright.sync_api import expect

from caribbean_stud import Hand, Rules
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.game.settlement import qualifies
from caribbean_stud.odds import advise, analyze
from tests.browser.looks import SMALL_PHONE
from tests.browser.party import COMPILING_MS, button, cards
from tests.support import serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with (
        closing(HostedCasino(tmp_path_factory.mktemp("answers") / "casino.db")) as casino,
        serving(casino) as url,
    ):
        httpx2.get(f"{url}/api/edge", timeout=COMPILING_MS / 1000).raise_for_status()
        yield url


def test_six_taps_answer_a_hand_and_its_address_asks_again(site, visit):
    page = visit(f"{site}/hand", size=SMALL_PHONE)
    for card in ["As", "Kd", "Jh", "8c", "3s", "3d"]:
        page.locator(f".deck [value='{card}']").tap()
    expect(page.locator(".lead")).to_be_visible()
    for each in (page, visit(page.url)):
        expect(each.locator(".lead")).to_have_text("Call $20")
        expect(each.locator(".choices td:last-child")).to_have_text(["−$8.35", "−$10.00"])
    expect(page.locator(".legend [data-end=no_qualify]")).to_contain_text("50.1%")
    expect(page.locator(".up-cards td[data-play]")).to_have_count(47)
    page.get_by_label("Take back the 3 of diamonds").tap()
    page.locator(".deck [value=Qd]").tap()
    expect(page.locator(".lead")).to_have_text("Fold")


def test_a_hand_is_typed_or_pasted_and_a_slip_is_named(site, visit):
    page = visit(f"{site}/hand")
    page.get_by_label("Up card").fill("7")
    page.get_by_label("Your cards").fill("[AKQ82]")
    expect(page.locator(".caveat")).to_contain_text(["a flush: Call.", "Suits can change this"])
    for typed, said in [("As Kd Qh 8c 2x", "'2x' is not a card"), ("7777A", "given twice")]:
        page.get_by_label("Your cards").fill(typed)
        expect(page.locator(".fault")).to_contain_text(said)
        expect(page.locator(".lead")).to_have_count(0)


def test_a_tap_keeps_what_was_typed(site, visit):
    page = visit(f"{site}/hand")
    typed = page.get_by_label("Your cards")
    typed.fill("AKJ83")
    page.locator(".deck [value='3d']").click()
    expect(page.locator(".lead")).to_have_text("Call $20")
    page.get_by_label("Take back the 3 of diamonds").click()
    page.locator(".deck [value=Qd]").click()
    expect(page.locator(".lead")).to_have_text("Fold")
    expect(typed).to_have_value("AKJ83")
    typed.fill("as kd 10h 8c")
    page.locator(".deck [value='3s']").click()
    expect(typed).to_have_value("As Kd Th 8c 3s")
    expect(page.locator(".lead")).to_be_visible()
    page.get_by_role("link", name="In won").click()
    expect(page.locator(".choices")).to_contain_text("₩")
    expect(typed).to_have_value("As Kd Th 8c 3s")


def test_a_value_too_large_for_a_float_shows_only_true_digits(site, visit):
    page = visit(f"{site}/hand?pays.flush={10**15}&cards=AsQsJs8s3s&up=Kd")
    value = advise("AsQsJs8s3s", "Kd", rules=Rules(pays={"flush": 10**15})).call_value * 10
    shown = f"{float(value):.3G}".replace("E+", "E")
    expect(page.locator(".choices td:last-child")).to_have_text([f"+${shown}", "−$10.00"])


def test_a_trip_is_priced_and_shared(site, visit):
    page = visit(f"{site}/trip".replace("127.0.0.1", "table.local"), size=SMALL_PHONE)
    expect(page.locator("h2.lead")).to_have_text("Expect it to cost $104.49")
    expect(page.locator("h2.lead")).to_be_in_viewport(ratio=1)
    expect(page.locator(".answer")).to_contain_text("The house wins in the long run")
    page.get_by_label("Budget").fill("2k")
    page.get_by_label("Counted in").select_option("hands")
    page.get_by_label("Length").fill("500")
    expect(page.locator("h2.lead")).to_have_text("Expect it to cost $261.22")
    button(page, "Share").click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    expect(visit(link).locator(".answer")).to_have_text(page.locator(".answer").text_content())
    for label, typed, said in [("Budget", "12,50", "ambiguous"), ("Length", "1M", "5,000 hands")]:
        page.get_by_label(label).fill(typed)
        expect(page.locator(".fault")).to_contain_text(said)
        expect(page.get_by_label(label)).to_have_attribute("aria-invalid", "true")


def test_a_refused_amount_is_told_its_bounds_in_korean(site, visit):
    page = visit(f"{site}/trip?ante=1,000", locale="ko-KR")
    expect(page.locator(".fault")).to_have_text("앤티가 한도를 벗어났습니다. ($5–$500)")
    page.goto(f"{site}/hand?cards=AKJ83&up=3&meter=500")
    expect(page.locator(".fault")).to_contain_text("내려가지 않습니다. ($10,000)")
    expect(page.locator("[name=meter][aria-invalid]")).to_be_visible()


def test_a_trainee_is_marked_told_why_and_remembered(site, visit):
    query = "limits.max_payout=1,000&skill=cap&seed=3"
    page = visit(f"{site}/deal?{query}", size=SMALL_PHONE)
    form = '{"limits": {"max_payout": "1000"}}'
    drill = httpx2.get(f"{site}/api/deal", params={"form": form, "skill": "cap", "seed": 3}).json()
    expect(page.locator(".moves")).to_be_visible()
    expect(page.locator(".showdown")).to_contain_text("A call wins at most $1,000")
    assert qualifies(Hand.parse(cards(page.locator(".showdown li").first)))
    button(page, "No").click()
    expect(page.locator("#why")).to_contain_text("so the dealer qualifies")
    button(page, "Next").click()
    for ask in drill["asks"]:
        page.get_by_label("Amount").fill(f"${abs(ask['net']) // 100:,}")
        button(page, "Pay" if ask["net"] > 0 else "Take" if ask["net"] else "Nothing").click()
        expect(page.locator("#verdict")).to_have_text("Right.")
        if ask["skill"] == "cap":
            seat = drill["seats"][ask["seat"] - 1]
            full = seat["call"] // 100 * Rules().pays[Hand.parse(" ".join(seat["cards"])).category]
            expect(page.locator("#why")).to_contain_text(f"${full:,}, which the cap cuts to $1,000")
        page.reload()
    expect(page.locator(".desk h2")).to_have_text("Does the dealer qualify?")
    expect(page.locator(".scores td").first).to_have_text("75%")
    assert "seed=3&" not in f"{page.url}&"


def test_a_trainee_loses_nothing_to_another_tab_a_slip_or_enter(site, visit):
    page = visit(f"{site}/deal?skill=payout&seed=1")
    other = page.context.new_page()
    other.goto(f"{site}/deal?skill=payout&seed=2")
    for each in (page, other):
        button(each, "Yes").click()
    page.reload()
    page.get_by_label("Amount").fill("10")
    page.keyboard.press("Enter")
    expect(button(page, "Pay")).to_be_focused()
    button(page, "Start afresh").click()
    button(page, "Keep them").click()
    expect(page.locator("main")).to_contain_text("last 2 answers")
    expect(page.get_by_label("Amount")).to_have_value("10")
    button(page, "Start afresh").click()
    button(page, "Erase my answers").click()
    expect(other.locator("main")).to_contain_text("will be kept here")


def test_rules_made_on_the_odds_page_lead_to_their_par_sheet(site, visit):
    page = visit(f"{site}/odds?pays.flush=6", locale="ko-KR")
    button(page, "파 시트").click()
    edge = analyze(Rules(pays={"flush": 6})).house_edge
    expect(page.get_by_role("row", name=f"하우스 엣지 {float(edge):.6%}")).to_be_visible()
    page.get_by_text("이용량 바꾸기").click()
    page.locator("[name=players]").fill("8")
    expect(page.locator(".traffic [role=alert]")).to_contain_text("1명에서 7명")
    page.locator("[name=players]").fill("7")
    hands = page.get_by_role("row", name="시간당 패 수")
    expect(hands).to_contain_text("350")
    page.clock.set_fixed_time("2031-03-04T12:00:00")
    page.reload()
    expect(hands).to_contain_text("350")
    expect(page.locator("time")).to_have_text("2031년 3월 4일")
    with page.expect_download() as saved:
        page.get_by_role("link", name="CSV로 저장").click()
    rows = saved.value.path().read_text("utf-8-sig").splitlines()
    assert {f"하우스 엣지,{float(edge):.8f}", "시간당 패 수,350", "날짜,2031-03-04"} <= set(rows)
    page.get_by_role("link", name="공부").click()
    page.get_by_role("link", name="패 하나 물어보기").click()
    expect(page).to_have_url(re.compile(r"/hand\?.*&pays\.flush=6&"))


def test_a_server_that_is_compiling_says_so(site, visit):
    page = visit(f"{site}/study")
    busy = {"json": {"progress": 0, "compiling": True}, "headers": {"Caribbean-Stud-Build": "x"}}
    page.route("**/api/trip*", lambda route: route.fulfill(status=202, **busy))
    page.goto(f"{site}/trip")
    expect(page.locator(".counting")).to_contain_text("preparing its exact odds")
    page.unroute("**/api/trip*")
    expect(page.locator(".fan")).to_be_visible()
