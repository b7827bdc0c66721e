"""A link from /odds means the same rules, ante and meter on every page of every server."""

import tomllib
from contextlib import ExitStack, closing
from dataclasses import replace
from fractions import Fraction
from random import Random
from urllib.parse import urlsplit

import httpx2
import pytest
from playwright.sync_api import expect

from caribbean_stud import Bonus, Rules, Share
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.views.shapes import post_rules
from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.rules import standard_in
from caribbean_stud.odds import analyze
from caribbean_stud.odds.hand.traffic import Traffic
from caribbean_stud.study import sheet as sheets
from caribbean_stud.study.steps import finish
from tests.browser.test_odds_page import expect_edge, field, settled, warmed
from tests.support import serving

HOUSES = [
    Rules(pays={"full_house": 8}, seed=5_000_000, max_payout=200_000, bonus=Bonus()),
    replace(Rules.preset("won"), pays={"flush": 6}),
    Rules(currency="JPY", jackpot_enabled=False),
]


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with ExitStack() as running:

        def start(rules):
            casino = HostedCasino(tmp_path_factory.mktemp("links") / "casino.db", rules)
            url = running.enter_context(serving(running.enter_context(closing(casino))))
            warmed(url)
            return url

        yield [start(rules) for rules in HOUSES]


def printed_sheet(*asked):
    return finish(sheets.printed_sheet(*asked, Traffic()))


def drawn(random, currency):
    """Rules, an ante and a meter, whose figures are often some currency's default."""
    unit, pick = CURRENCIES[currency].unit, random.choice

    def amount(*figures):
        return pick(figures) * unit

    step = amount(1, 1, 100, 1_000)
    rules = Rules(
        currency=currency,
        ante_step=step,
        min_ante=step * pick([1, 5, 125]),
        max_ante=step * pick([500, 5_000]),
        starting_chips=amount(1_000, 100_000, 1_000_000),
        max_payout=pick([None, amount(3_000, 100_000)]),
        pays={"flush": pick([5, 6]), "full_house": pick([7, 8])},
        jackpot_enabled=random.random() < 0.8,
        stake=amount(1, 100, 1_000),
        seed=amount(0, 10_000, 10_000, 1_000_000),
        contribution=Fraction(pick([65, 70]), 100),
        pays_after_fold=pick([True, False]),
        prizes={"flush": pick([0, amount(50, 50_000), Share(Fraction(1, 200))])},
        bonus=pick([None, Bonus(min_bet=amount(1, 100), max_bet=amount(100, 10_000))]),
    )
    meter = rules.seed + amount(0, 10_000) if rules.jackpot_enabled else 0
    return rules, pick([rules.usual_ante, rules.max_ante]), meter


def type_in(page, rules, ante, meter):
    """Fills the form with bare figures, from the rules' own file."""
    sign = CURRENCIES[rules.currency].sign
    file = tomllib.loads(format_rules(rules))
    sections = {**file, "prizes": file["jackpot"].pop("prizes", {})}
    typed = {
        "limits.max_payout": "",
        "bonus.on": bool(rules.bonus),
        "ante": rules.money(ante),
        "meter": rules.money(meter) if rules.jackpot_enabled else "not a meter",
    } | {
        f"{section}.{key}": value
        for section in ("limits", "pays", "jackpot", "prizes", "bonus")
        for key, value in sections.get(section, {}).items()
        if key != "pays"
    }
    field(page, "currency").select_option(rules.currency)
    page.evaluate(
        """(typed) => {
          for (const [name, value] of Object.entries(typed)) {
            const input = document.querySelector(`[name="${name}"]`);
            input[input.type === "checkbox" ? "checked" : "value"] = value;
            input.dispatchEvent(new Event("input", { bubbles: true }));
          }
        }""",
        {
            name: value if isinstance(value, bool) else str(value).replace(sign, "")
            for name, value in sorted(typed.items(), key=lambda each: each[0] == "meter")
        },
    )


def answer(page, route, act):
    with page.expect_response(lambda got: route in got.url and got.status != 202) as response:
        act()
    return response.value.json()


def priced(page, act):
    """What /odds prices after `act`."""
    odds = answer(page, "/api/odds", act)
    return Rules.parse(odds["rules_file"]), odds["yours"]["ante"], odds["yours"]["meter"]


def press(page, name):
    return page.get_by_role("button", name=name).click


def follow(page, name):
    return page.get_by_role("link", name=name, exact=True).click


@pytest.mark.parametrize(("seed", "currency"), [(0, "USD"), (6, "JPY"), (7, "KRW")])
def test_odds_its_link_its_sheet_its_file_and_its_table_agree(servers, visit, seed, currency):
    random = Random(seed)
    meant = rules, ante, meter = drawn(random, currency)
    here, there = random.sample(servers, 2)
    page = settled(visit(f"{here}/odds"))
    type_in(page, *meant)
    expect_edge(settled(page), f"{float(analyze(rules, ante=ante).house_edge):.3%}")
    with page.expect_download() as saving:
        press(page, "Save rules file")()
    assert Rules.parse(saving.value.path().read_bytes()) == rules
    assert priced(page, follow(page, "Odds")) == meant

    link = urlsplit(page.url).query
    assert priced(page, lambda: page.goto(f"{there}/odds?{link}")) == meant
    assert answer(page, "/api/sheet", press(page, "Par sheet")) == printed_sheet(*meant, "en")
    guide = answer(page, "/api/rules", follow(page, "Rules"))
    assert (guide["rules"], guide["meter"]) == (post_rules(rules), meter)
    assert priced(page, follow(page, "Odds")) == meant

    press(page, "Play these rules")()
    page.wait_for_url("**/t/*")
    table = httpx2.get(page.url.replace("/t/", "/api/tables/")).json()
    assert table["rules"] == post_rules(rules)


def test_reset_to_standard_leads_to_the_standard_sheet_on_a_house_s_server(servers, visit):
    page = settled(visit(f"{servers[0]}/odds"))
    press(page, "Reset to standard")()
    sheet = answer(page, "/api/sheet", press(page, "Par sheet"))
    assert sheet == printed_sheet(Rules(), 1_000, 5_000_000, "en")


def test_an_ante_travels_through_every_page_and_follows_an_edit(servers, visit):
    page = visit(f"{servers[1]}/deal?limits.max_payout=3000&ante=100")
    page.wait_for_url(lambda url: "skill=" in url)
    follow(page, "Study")()
    page.get_by_role("link", name="One hand").click()
    expect(field(page, "ante")).to_have_value("100")
    field(page, "ante").fill("")
    page.wait_for_url(lambda url: "&ante=" not in url)
    assert priced(page, follow(page, "Odds")) == (Rules(max_payout=300_000), 1_000, 1_000_000)


YEN = (
    "currency=JPY&prizes.four_of_a_kind=%C2%A510,000&prizes.full_house=%C2%A57,500"
    "&prizes.flush=%C2%A55,000&meter=&ante=&jackpot.stake=100&limits.min_ante=500"
    "&limits.max_ante=50,000&limits.starting_chips=100,000"
)


@pytest.mark.parametrize(
    ("link", "meant"),
    [
        ("meter=50,000&ante=", (Rules(), 1_000, 5_000_000)),
        ("pays.full_house=8&meter=10,000&ante=25", (Rules(pays={"full_house": 8}), 2_500, 10**6)),
        (YEN, (Rules(currency="JPY", seed=10_000, ante_step=1), 1_000, 10_000)),
        ("meter=abc&ante=&jackpot.enabled=false", (Rules(jackpot_enabled=False), 1_000, 0)),
        *[
            (f"currency={code}", (rules := standard_in(code), rules.usual_ante, rules.seed))
            for code in ("KRW", "JPY")
        ],
    ],
)
def test_earlier_links_and_short_ones_mean_the_same_on_each_page(servers, visit, link, meant):
    page = visit(f"{servers[1]}/study")
    assert priced(page, lambda: page.goto(f"{servers[1]}/odds?{link}")) == meant
    sheet = answer(page, "/api/sheet", lambda: page.goto(f"{servers[0]}/sheet?{link}"))
    assert sheet == printed_sheet(*meant, "en")


def test_a_question_that_names_no_rules_is_about_the_server_s(servers, visit):
    page = visit(f"{servers[0]}/study")
    sheet = answer(page, "/api/sheet", lambda: page.goto(f"{servers[0]}/sheet?ante=25&meter=60000"))
    assert sheet == printed_sheet(HOUSES[0], 2_500, 6_000_000, "en")
