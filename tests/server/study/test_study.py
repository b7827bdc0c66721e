"""The routes behind /rules, /learn and /odds, on a real server."""

import json
from collections import Counter
from contextlib import closing
from fractions import Fraction
from itertools import combinations, product
from random import Random

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caribbean_stud import Card, Hand, RuleError, Rules
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.views.shapes import post_rules
from caribbean_stud.game.cards import DECK, SUITS
from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.draws import Draw, draw_of
from caribbean_stud.game.rules import PRESETS, standard_in
from caribbean_stud.odds import advise, analyze
from caribbean_stud.server.guards.limits import Limits, Rate
from caribbean_stud.study.drill import Kind, deal, kind_of
from caribbean_stud.study.form import OddsForm, faults, read
from caribbean_stud.study.guide import guide
from caribbean_stud.study.strategy_card import frequencies, strategy_card
from tests.game.generated import any_table_rules, meters
from tests.js.node import in_node
from tests.support import serving

DEALS = 19_933_230_517_200


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        closing(HostedCasino(tmp_path_factory.mktemp("study") / "casino.db")) as casino,
        serving(casino) as url,
        httpx2.Client(base_url=url, timeout=300) as client,
    ):
        yield client


def odds(http, **form):
    return http.post("/api/odds", json=form).raise_for_status().json()


def test_the_examples_show_each_way_that_a_call_can_end(http):
    examples = http.get("/api/rules").json()["examples"]
    assert [(each["outcome"], each["net"]) for each in examples] == [
        ("win", 5000),
        ("no_qualify", 1000),
        ("lose", -3000),
        ("push", 0),
    ]


def test_the_examples_follow_the_house_s_limits_pays_and_cap():
    shown = guide(Rules(min_ante=2500, pays={"two_pair": 3}, max_payout=12_000), meter=0)
    assert (shown["ante"], shown["call"]) == (2500, 5000)
    assert shown["examples"][0]["call_net"] == 12_000
    assert [example["capped"] for example in shown["examples"]] == [True, False, False, False]
    assert not guide(Rules(max_payout=4_000), meter=0)["examples"][0]["capped"]


def test_an_empty_form_gives_the_published_odds(http):
    answer = odds(http)
    report = answer["yours"]
    assert report == answer["standard"]
    assert Fraction(report["house_edge_exact"]) == Fraction(1_041_372_912_372, DEALS)
    assert sum(line["deals"] for line in report["outcomes"]) == DEALS
    assert report["strategies"]["always"] == 3_310_360_338_060 / DEALS
    assert report["jackpot"]["break_even_meter"] == 26_320_526


def test_the_jackpot_s_line_passes_through_its_return_and_its_break_even(http):
    form = {"jackpot": {"stake": "2"}, "prizes": {"straight": "$5", "flush": "0.5%"}}
    jackpot = odds(http, **form, meter="80,000")["yours"]["jackpot"]

    def line(meter):
        return jackpot["fixed_return"] + jackpot["return_per_cent"] * meter

    assert line(8_000_000) == pytest.approx(jackpot["expected_return"])
    assert line(jackpot["break_even_meter"]) == pytest.approx(1)


def test_the_standard_game_is_priced_at_the_same_ante_and_meter(http):
    answer = odds(http, limits={"max_payout": "$5,000"}, ante="100", meter="50000")
    assert round(answer["yours"]["house_edge"], 6) == 0.052763
    assert round(answer["standard"]["house_edge"], 5) == 0.05224
    assert answer["standard"]["jackpot"]["expected_return"] == (598_600 + 380_000) / 2_598_960


@pytest.mark.parametrize("typed", ["8", " 8 to 1 ", "8:1", "８"])
def test_a_pay_is_read_as_a_rules_file_reads_it(http, typed):
    assert round(odds(http, pays={"Full House": typed})["yours"]["house_edge"], 8) == 0.05057504


def test_the_rules_file_gives_the_same_odds(http):
    answer = odds(http, pays={"flush": "6"}, prizes={"flush": "0"}, limits={"max_payout": "900"})
    rules = Rules.parse(answer["rules_file"])
    assert rules == Rules(pays={"flush": 6}, prizes={"flush": 0}, max_payout=90_000)
    assert str(analyze(rules).house_edge) == answer["yours"]["house_edge_exact"]
    assert answer["playable"]


def test_the_largest_amounts_have_odds_but_no_table(http):
    most = "1,000,000,000,000"
    answer = odds(http, pays={"pair": str(10**15)}, prizes={"pair": most}, ante=most, meter=most)
    assert answer["yours"]["house_edge"] < -(10**14)
    assert not answer["playable"]


@pytest.mark.parametrize(
    ("form", "fields"),
    [
        ({"pays": {"flush": "5.5", "pair": "2"}}, {"pays.flush": "bad_pay"}),
        ({"meter": "1,00", "ante": "0"}, {"meter": "bad_money", "ante": "bad_money"}),
        ({"meter": "9,999.99"}, {"meter": "meter_below_seed"}),
        ({"meter": "10,000", "jackpot": {"seed": "20,000"}}, {"meter": "meter_below_seed"}),
        ({"prizes": {"flush": "101%"}}, {"prizes.flush": "bad_percent"}),
        ({"limits": {"max_payout": "0"}}, {"limits.max_payout": "bad_rules"}),
        ({"limits": {"min_ante": "600"}}, {"limits.min_ante": "bad_limits"}),
        (
            {"limits": {"min_ante": "600", "max_ante": "900"}, "jackpot": {"stake": "0"}},
            {"jackpot.stake": "bad_money"},
        ),
        ({"pays": {"flash": "5"}}, {"pays.flash": "unknown_key"}),
        ({"pays": {"flush": "5", "FLUSH": "6"}}, {}),
    ],
)
def test_a_refusal_names_each_field_at_fault_and_no_other(http, form, fields):
    refused = http.post("/api/odds", json=form)
    assert (refused.status_code, refused.json()["fields"]) == (422, fields)


@pytest.mark.parametrize(
    "body",
    [
        '{"pays": {"flush": 6}}',
        '{"rules": {}}',
        r'{"pays": {"\ud800": "\udc00"}}',
        '{"jackpot": {"prizes": "1"}}',
    ],
)
def test_a_malformed_form_is_refused(http, body):
    refused = http.post("/api/odds", content=body)
    assert refused.status_code == 422
    assert refused.json()["message"]


TYPED = st.text("0123456789,.%$- to:１e", max_size=12)


@given(limit=TYPED, pay=TYPED, prize=TYPED, meter=TYPED)
def test_a_form_is_either_read_or_has_a_field_at_fault(limit, pay, prize, meter):
    form = OddsForm(
        limits={"max_ante": limit}, pays={"pair": pay}, prizes={"flush": prize}, meter=meter
    )
    try:
        read(form)
    except RuleError:
        assert faults(form)
    else:
        assert not faults(form)


def through_links(cases):
    """The pages' own code writes each link that is not given, and reads it on two pages."""
    script = """
        import { startingPoints } from "./client/pages/study/odds/starts";
        import { readLink, writeLink } from "./client/study/link";
        import { toRequest } from "./client/study/settings";
        const starts = startingPoints(given.presets);
        for (const { link, rules, ante, meter } of given.cases) {
          const search = link ?? writeLink({ ...starts.of(rules), ante, meter });
          const read = (pathname) => readLink({ pathname, search });
          const forms = [{ ...starts.usualIn("USD"), ...read("/odds") }, read("/sheet")];
          console.log(JSON.stringify(forms.map(toRequest)));
        }
    """
    presets = [{"name": name, "rules": post_rules(Rules.preset(name))} for name in PRESETS]
    lines = in_node(script, {"presets": presets, "cases": cases}, language="ko").splitlines()
    return [[read(OddsForm(**form)) for form in json.loads(line)] for line in lines]


def test_a_link_is_read_as_any_rules_ante_and_meter_that_it_was_written_from():
    meant = []

    @settings(max_examples=150, derandomize=True)
    @given(any_table_rules, st.integers(1, 10**8), meters)
    def draw(rules, ante, meter):
        meant.append((rules, ante, meter if rules.jackpot_enabled else 0))

    draw()
    cases = [
        {"rules": post_rules(rules), "ante": rules.money(ante), "meter": rules.money(meter)}
        for rules, ante, meter in meant
    ]
    assert through_links(cases) == [[each, each] for each in meant]


def test_a_link_that_names_only_a_currency_is_its_standard_game():
    games = [standard_in(code) for code in CURRENCIES]
    found = through_links([{"link": f"currency={code.lower()}"} for code in CURRENCIES])
    assert found == [[(rules, rules.usual_ante, rules.seed)] * 2 for rules in games]


def test_one_address_cannot_keep_the_analyst_to_itself(tmp_path):
    limits = Limits(reports=Rate("reports", 1, per_second=0.001))
    with (
        closing(HostedCasino(tmp_path / "casino.db")) as casino,
        serving(casino, limits=limits) as url,
    ):
        assert httpx2.post(f"{url}/api/odds", json={"ante": "x"}).status_code == 422
        assert httpx2.post(f"{url}/api/odds", json={}).status_code == 429
        assert httpx2.get(f"{url}/api/drill?kind=weak").status_code == 429


@pytest.mark.parametrize("kind", Kind)
def test_the_drill_deals_the_kind_asked_for_and_prices_it_exactly(http, kind):
    question = http.get("/api/drill", params={"kind": kind}).json()
    hand, up = Hand.parse(" ".join(question["cards"])), Card.parse(question["up"])
    draw = draw_of(hand)[0] if kind.endswith("draw") else Draw.NOTHING
    assert kind_of(hand.ranks, up.rank, draw) is kind
    assert question["advice"]["call_value"] == float(advise(hand, up).call_value * 1000)


def test_each_kind_s_frequency_is_how_often_a_real_deck_deals_it():
    random, deals = Random(1), 60_000
    dealt = (random.sample(DECK, 6) for _ in range(deals))
    seen = Counter(kind_of(Hand(cards).ranks, up.rank) for up, *cards in dealt)
    for kind, frequency in frequencies().items():
        assert seen[kind] == pytest.approx(deals * frequency, abs=4 * (deals * frequency) ** 0.5)
    # The hands that do not qualify are a known count.
    below = frequencies()[Kind.WEAK] + frequencies()[Kind.ACE_QUEEN]
    assert below == pytest.approx(1_135_260 / 2_598_960)


def test_a_kind_is_dealt_as_a_real_deck_deals_it():
    random = Random(2)
    hands = [deal(Kind.SMALL_PAIR, random) for _ in range(4000)]
    matched = sum(up.rank == hand.ranks[0] for hand, up in hands)
    assert matched / len(hands) == pytest.approx(2 / 47, abs=0.01)


def test_the_chart_agrees_with_the_advice_on_hands_dealt_at_random(http):
    rows = {row["hand"]: row for row in http.get("/api/strategy").json()["chart"]}
    assert len(rows) == 164
    random = Random(3)
    for kind in list(Kind)[:6] * 40:
        hand, up = deal(kind, random)
        row, rank = rows["".join(str(card)[0] for card in hand)], str(up)[0]
        if rank not in row["by_suit"]:
            assert (rank in row["calls"]) == (advise(hand, up).decision == "call")


@pytest.mark.parametrize(("ranks", "up"), [("AKQT9", "J"), ("AKQ87", "J"), ("AK932", "9")])
def test_where_suits_matter_the_chart_gives_the_least_count_that_always_calls(http, ranks, up):
    row = next(row for row in http.get("/api/strategy").json()["chart"] if row["hand"] == ranks)
    hands = (" ".join(map(str.__add__, ranks, suits)) for suits in product(SUITS, repeat=5))
    folded = [hand for hand in hands if f"{up}s" not in hand]
    folded = [hand for hand in folded if advise(hand, f"{up}s").decision == "fold"]
    assert row["by_suit"][up] == 1 + max(hand.count("s") for hand in folded)


def test_the_chart_follows_the_rules_in_force():
    def calls(card):
        return sum(len(row["calls"]) for row in card["chart"])

    standard, generous = strategy_card(Rules()), strategy_card(Rules(pays={"high_card": 5}))
    assert calls(generous) > calls(standard)
    assert [row["hand"] for row in standard["chart"] if row["exceptions"]] == ["AK832"]
    assert generous["house_edge"] < standard["house_edge"]


def test_the_card_says_when_a_pair_is_not_always_a_call():
    mean = Rules(pays={"pair": 0})
    assert advise("2c 2d 3h 4s 5c", "9d", rules=mean).decision == "fold"
    assert not strategy_card(mean)["calls_every_pair"]
    assert strategy_card(Rules())["calls_every_pair"]


@pytest.mark.parametrize("rules", [Rules(pays={"pair": 0}), Rules(max_payout=100)])
def test_the_card_names_the_lowest_pair_that_is_always_called(rules):
    def folded(rank):
        pair, others = [f"{rank}c", f"{rank}d"], "23456789TJQKA".replace(rank, "")
        return any(
            advise([*pair, *map(str.__add__, kickers, "hhd")], f"{up}s", rules=rules).decision
            == "fold"
            for kickers in combinations(others, 3)
            for up in others
        )

    lowest = strategy_card(rules)["lowest_sure_pair"]
    assert not folded(lowest)
    assert folded(str(int(lowest) - 1))
