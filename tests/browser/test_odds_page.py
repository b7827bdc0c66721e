"""/odds: the figures follow the form, the address holds it, and the saved file is a real one."""

import json
import re
from contextlib import closing

import httpx2
import pytest
from playwright.sync_api import expect

from caribbean_stud import Rules
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.cli.options import load_rules
from caribbean_stud.odds.hand.traffic import Traffic
from tests.browser.looks import PHONE, axe_violations, scrolling
from tests.browser.study import ANALYST_MS, JACKPOT_WORDS, NO_PRIZES, poll, upgrade, with_clock
from tests.support import run_cli, serving


def warmed(url):
    httpx2.post(f"{url}/api/odds", json={}, timeout=300).raise_for_status()
    return f"{url}/odds"


@pytest.fixture(scope="module")
def odds(tmp_path_factory):
    with (
        closing(HostedCasino(tmp_path_factory.mktemp("odds") / "casino.db")) as casino,
        serving(casino) as url,
    ):
        yield warmed(url)


def field(page, name):
    return page.locator(f"[name='{name}']")


def figures(page, row):
    return page.locator("tr", has=page.get_by_role("rowheader", name=row)).locator("td")


def expect_edge(page, edge):
    expect(page.locator("#edge")).to_have_text(edge)


def settled(page):
    page.wait_for_selector(".results[aria-busy=false]", state="attached")
    return page


def test_it_opens_on_the_published_odds(odds, visit):
    page = visit(odds)
    expect_edge(page, "5.224%")
    expect(figures(page, "Always call")).to_have_text(["16.607%", "16.607%"])
    expect(figures(page, "Break-even meter")).to_have_text(["$263,205.26"] * 2)
    expect(figures(page, "Dealer wins").nth(1)).to_contain_text("2,726,592,727,512")
    expect(page.locator("mark")).to_have_count(0)


def test_every_figure_follows_a_pay_beside_the_standard_game_s(odds, visit):
    page = visit(odds)
    page.get_by_label("Full house pays").fill("8 to 1")
    expect_edge(page, "5.058%")
    expect(page.locator("#standard-edge")).to_have_text("5.224%")
    expect(figures(page, "Pair or better")).to_have_text(["5.303%", "5.470%"])
    expect(figures(page, "Full house").first.locator("mark, small")).to_have_text(["+17", "+15"])
    page.get_by_role("button", name="Reset to standard").click()
    expect_edge(page, "5.224%")


def test_a_cap_bites_at_a_large_ante(odds, visit):
    page = visit(odds)
    field(page, "limits.max_payout").fill("$5,000")
    field(page, "ante").fill("１００")
    expect_edge(page, "5.276%")


def test_the_chart_marks_the_break_even_where_the_line_crosses_100_percent(odds, visit):
    page = visit(odds)
    page.get_by_label("Flush jackpot prize", exact=True).fill("100")
    field(page, "meter").fill("229,600")
    expect(figures(page, "Return at $229,600")).to_have_text(["100.00%", "90.17%"])
    expect(page.locator(".plot .even")).to_have_text("Break-even $229,600")

    def place(part, *names):
        return [float(page.get_attribute(f".plot {part}", name)) for name in names]

    (x, y), (fair,) = place(".even circle", "cx", "cy"), place(".fair", "y1")
    x1, y1, x2, y2 = place(".yours", "x1", "y1", "x2", "y2")
    assert y == pytest.approx(fair)
    assert y == pytest.approx(y1 + (y2 - y1) * (x - x1) / (x2 - x1))
    assert place(".now circle", "cx", "cy") == pytest.approx([x, y])


def test_the_long_run_follows_the_form_and_the_traffic_goes_to_the_sheet(odds, visit):
    page = visit(f"{odds}?jackpot.seed=20,000")
    field(page, "jackpot.contribution").fill("65%")
    expect(figures(page, "Long-run return")).to_have_text(["68.09%", "71.54%"])
    expect(figures(page, "Cost of reseeding")).to_have_text(["3.09%", "1.54%"])
    expect(figures(page, "House’s hold")).to_have_text(["31.91%", "28.46%"])
    expect(figures(page, "Average meter")).to_have_text(["$154,094", "$165,895"])
    expect(figures(page, "Coins between")).to_have_text(["649,740"] * 2)
    expect(page.locator(".plot .average")).to_be_visible()
    for name in ("players", "rounds", "hours", "coins"):
        expect(field(page, name)).to_have_value(str(getattr(Traffic(), name)))
    expect(figures(page, "Days between")).to_have_text(["271"] * 2)

    field(page, "hours").fill("25")
    expect(field(page, "hours")).to_have_attribute("aria-invalid", "true")
    expect(figures(page, "Days between")).to_have_text(["–"] * 2)
    field(page, "hours").fill("8")
    page.reload()
    expect(figures(page, "Days between")).to_have_text(["812"] * 2)

    field(page, "prizes.royal_flush").fill("")
    field(page, "prizes.straight_flush").fill("")
    expect(page.locator("#jackpot")).to_contain_text("no long-run level")
    expect(figures(page, "Average meter").first).to_have_text("None")
    expect(page.locator(".plot .average")).to_have_count(0)
    page.get_by_role("button", name="Par sheet").click()
    page.wait_for_url(re.compile(r"/sheet\?.*&hours=8"))


@pytest.mark.parametrize(
    ("settings", "break_even"),
    [
        ("prizes.royal_flush=&prizes.straight_flush=0&jackpot.seed=0&meter=0", "Never"),
        ("prizes.flush=1000", "Any meter"),
        (
            "jackpot.stake=0.01&prizes.flush=0&prizes.full_house=0&prizes.four_of_a_kind=0",
            "$3,419.68",
        ),
        ("jackpot.stake=1,000,000,000,000&meter=1,000,000,000,000", "$3.42E17"),
        ("pays.pair=999999999999999&prizes.pair=1000000000000&ante=1000000000000", "Any meter"),
    ],
)
def test_extreme_rules_are_drawn_and_fit_a_phone(odds, visit, settings, break_even):
    page = visit(f"{odds}?{settings}", size=PHONE)
    expect(figures(page, "Break-even meter").first).to_have_text(break_even)
    expect(page.locator(".plot .now")).to_be_visible()
    assert "NaN" not in page.inner_html("main")
    assert scrolling(page) == ["down"]


def test_a_link_carries_the_settings_to_another_person(odds, visit):
    # A plain-HTTP name, as on a home network, where there is no clipboard.
    page = visit(odds.replace("127.0.0.1", "table.local"))
    page.get_by_label("Full house pays").fill("8")
    page.get_by_label("Straight flush jackpot prize").fill("25%")
    page.get_by_label("Flush jackpot prize", exact=True).fill("")
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    page.get_by_text("More house rules").click()
    page.get_by_label("Pay after a fold").check()
    page.get_by_role("button", name="Copy link").click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert link == settled(page).url

    friend = settled(visit(f"{link}&utm_source=chat"))
    assert friend.inner_text(".results") == page.inner_text(".results")
    expect_edge(friend, "5.058%")
    expect(friend.get_by_label("Pay after a fold")).to_be_checked()


def test_the_link_goes_to_the_clipboard_where_there_is_one(odds, visit):
    page = visit(odds)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_label("Full house pays").fill("8")
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.url
    assert {"currency=USD", "pays.full_house=8", "meter=10,000"} <= set(re.split("[?&]", link))


def test_it_opens_on_the_house_s_rules_but_a_link_keeps_its_meaning(serve, visit):
    odds = warmed(serve(rules=Rules(pays={"full_house": 8}, seed=5_000_000)))
    page = visit(odds)
    expect_edge(page, "5.058%")
    expect(field(page, "meter")).to_have_value("50,000")
    page.get_by_role("button", name="Reset to standard").click()
    expect_edge(page, "5.224%")
    page.reload()
    expect_edge(page, "5.224%")
    page.get_by_role("button", name="Use this house’s").click()
    expect_edge(page, "5.058%")


def test_the_saved_file_is_read_as_serve_reads_it_and_gives_the_same_odds(odds, visit, tmp_path):
    page = visit(odds)
    field(page, "prizes.four_of_a_kind").fill("$500")
    field(page, "limits.max_payout").fill("1,500")
    field(page, "pays.flush").fill("6:1")
    with page.expect_download() as saving:  # at once, before the figures have followed
        page.get_by_role("button", name="Save rules file").click()
    file = tmp_path / saving.value.suggested_filename
    saving.value.save_as(file)

    rules = load_rules(file)
    assert rules == Rules(pays={"flush": 6}, prizes={"four_of_a_kind": 50_000}, max_payout=150_000)
    HostedCasino(tmp_path / "casino.db", rules).close()
    expect(page.locator(".takeaway code")).to_contain_text("caribbean-stud serve --rules")
    printed = json.loads(run_cli("odds", "--rules", file, "--json").stdout)
    expect(page.locator(".exact span")).to_have_text(printed["house_edge_exact"])
    expect(figures(page, "Return at").first).to_have_text(f"{printed['jackpot']['return']:.2%}")


def test_it_warns_of_rules_that_no_table_would_take(odds, visit):
    page = visit(f"{odds}?pays.royal_flush=999999999999")
    expect(page.get_by_text("too large for a real table")).to_be_visible()


def test_it_recommends_serve_only_for_a_file_that_serve_takes(odds, visit, tmp_path):
    page = visit(f"{odds}?pays.royal_flush=999999999")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save rules file").click()
    saving.value.save_as(tmp_path / saving.value.suggested_filename)
    _, *command = page.inner_text(".takeaway code").split()
    assert command[0] == "odds"
    assert run_cli(*command, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("name", ["ante", "meter"])
def test_reset_recovers_from_a_bad_ante_or_meter(odds, visit, name):
    page = visit(f"{odds}?{name}=abc")
    expect(field(page, name)).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="Reset to standard").click()
    expect_edge(page, "5.224%")


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_without_prizes_only_the_editor_mentions_a_jackpot(serve, visit, locale):
    page = settled(visit(warmed(serve(rules=NO_PRIZES)), locale=locale))
    text = " ".join(page.locator(".intro, .headline, .results").all_text_contents())
    assert JACKPOT_WORDS.findall(text) == []
    field(page, "prizes.flush").fill("50")
    expect(page.locator("#jackpot")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "pay", "meter", "limits"),
    [
        ("en-US", "whole number", "commas only between thousands", "cannot be above"),
        ("ko-KR", "정수", "쉼표는 천 단위에만", "최대"),
    ],
)
def test_a_refusal_stands_beside_its_field_until_it_is_mended(
    odds, visit, locale, pay, meter, limits
):
    page = visit(f"{odds}?pays.flush=<b>5.5&meter=12,50", size=PHONE, locale=locale)
    expect(page.locator("[id='pays.flush-fault']")).to_contain_text(pay)
    expect(page.locator("#meter-fault")).to_contain_text(meter)
    expect(page.locator("[aria-invalid]")).to_have_count(2)
    expect(field(page, "pays.flush")).to_have_value("<b>5.5")
    expect(page.locator("#edge")).to_have_count(0)
    assert axe_violations(page) == []

    page.locator(".takeaway .primary").click()
    expect(field(page, "pays.flush")).to_be_focused()
    field(page, "pays.flush").fill("5")
    field(page, "meter").fill("12,500.50")
    expect_edge(page, "5.224%")
    expect(page.locator("[aria-invalid], .fault:not(:empty)")).to_have_count(0)

    page.goto(f"{odds}?limits.min_ante=600")
    expect(page.locator(".fault:not(:empty):visible")).to_contain_text(limits)


def test_a_meter_below_its_seed_is_refused_but_one_that_nobody_chose_follows_the_seed(odds, visit):
    page = settled(visit(odds))
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    page.get_by_text("More house rules").click()
    field(page, "jackpot.seed").fill("20,000")
    expect(figures(page, "Return at $20,000").first).to_have_text("28.88%")
    expect(page.locator("#jackpot")).to_contain_text("at this meter only")
    field(page, "meter").fill("15,000")
    expect(page.locator("#meter-fault")).to_contain_text("never stands below its seed")
    expect(page.locator("#edge")).to_have_count(0)
    field(page, "meter").fill("5,000")
    field(page, "jackpot.seed").fill("1,000")
    expect(figures(page, "Return at $5,000")).to_have_text(["24.49%", "–"])


def test_a_change_of_currency_keeps_what_was_set_and_moves_what_was_standard(odds, visit):
    page = visit(odds)
    chosen = {"limits.max_payout": "3000", "prizes.straight_flush": "25%", "ante": "100"}
    for name, text in {**chosen, "prizes.flush": "$60"}.items():
        field(page, name).fill(text)
    field(page, "currency").select_option("KRW")
    moved = {"prizes.full_house": "₩75,000", "jackpot.seed": "10,000,000", "meter": ""}
    for name, text in {**chosen, **moved, "prizes.flush": "60"}.items():
        expect(field(page, name)).to_have_value(text)
    expect_edge(page, "5.436%")


def test_pays_beyond_a_float_print_none_of_its_noise(odds, visit):
    link = "?pays.two_pair=999999999999999&limits.min_ante=777&limits.max_ante=777"
    page = settled(visit(odds + link))
    shown = page.locator(".headline, .results table").all_inner_texts()
    page.get_by_role("link", name="Rules").click()
    expect(page.locator("[data-outcome=win] .receipt")).to_contain_text("+$1.55E18")
    shown += page.locator(".receipt").all_inner_texts()
    assert max(len(re.sub("[,.]", "", each)) for each in re.findall(r"[\d,.]+", str(shown))) <= 15


def test_a_late_answer_never_replaces_a_newer_one(odds, visit):
    page, held = settled(visit(odds)), []
    # An answer that was already on its way when its question was called off.
    page.evaluate("""() => {
        const real = fetch;
        window.fetch = async (path, options) => {
            const response = await real(path, { ...options, signal: null });
            const answer = await response.json();
            response.json = async () => (setTimeout(() => (window.heard += 1)), answer);
            return response;
        };
    }""")
    page.route("**/api/odds?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/odds?*"):
        page.get_by_label("Full house pays").fill("20")
    page.get_by_label("Full house pays").fill("8")
    expect_edge(page, "5.058%")
    page.evaluate("window.heard = 0")
    with page.expect_response("**/api/odds?*"):
        held[0].continue_()
    page.wait_for_function("() => window.heard > 0")
    assert page.inner_text("#edge") == "5.058%"


def test_a_question_that_is_overtaken_is_called_off(odds, visit):
    page, held = settled(visit(odds)), []
    page.route("**/api/odds?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/odds?*"):
        page.get_by_label("Full house pays").fill("20")
    page.get_by_label("Full house pays").fill("8")
    expect_edge(page, "5.058%")
    [late] = held
    late.fulfill(response=page.request.get(late.request.url))
    page.evaluate("fetch('/healthz').then((answer) => answer.text())")  # it comes after that one
    assert "5.058%" in page.locator("#edge").inner_text()


def test_it_catches_up_after_a_lost_connection(odds, visit):
    page = settled(visit(odds))
    page.context.set_offline(True)
    page.get_by_label("Full house pays").fill("8")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.context.set_offline(False)
    expect_edge(page, "5.058%")


def test_old_figures_can_still_be_read_while_the_new_are_awaited(odds, visit):
    page = settled(visit(odds))
    page.route("**/api/odds?*", lambda route: None)
    page.get_by_label("Full house pays").fill("8")
    expect(page.locator(".headline[data-stale]")).to_be_visible()
    assert axe_violations(page) == []


def test_old_figures_are_marked_at_once_and_a_hanging_request_is_given_up(odds, visit):
    page, held = settled(with_clock(visit(odds))), []
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)

    def labels():
        return page.locator(".headline, .results .panel").evaluate_all(
            "all => all.map((panel) => getComputedStyle(panel, '::after').content)"
        )

    page.route("**/api/odds?*", lambda route: held.append(route), times=1)
    page.get_by_label("Full house pays").fill("8")
    assert labels() == ['"Not up to date"'] * 4
    with page.expect_request("**/api/odds?*"):
        page.clock.run_for(1_000)
    page.clock.fast_forward(ANALYST_MS)
    expect(page.get_by_role("alert")).to_contain_text("Trying again")
    assert labels() == ['"Not up to date"'] * 4
    page.clock.resume()
    expect_edge(page, "5.058%")
    assert labels() == ["none"] * 4


def test_an_upgrade_reloads_the_page_with_its_settings_once_typing_is_over(odds, visit):
    page = settled(visit(odds))
    upgrade(page)
    page.get_by_label("Full house pays").fill("8")
    expect_edge(page, "5.058%")
    poll(page)
    page.get_by_label("Full house pays").blur()
    with page.expect_event("load"):
        poll(page)
    expect_edge(page, "5.058%")
    page.unroute_all(behavior="ignoreErrors")


def test_a_phone_keeps_the_edge_in_sight_of_the_form(odds, visit):
    page = settled(visit(odds, size=PHONE))
    field(page, "ante").fill("25")
    expect(field(page, "ante")).to_be_in_viewport()
    expect(page.locator("#edge")).to_be_in_viewport()
