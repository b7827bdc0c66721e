from fractions import Fraction
from math import comb

import pytest

from caribbean_stud import Category, Decision, Outcome, RuleError, Rules
from caribbean_stud.game.posted import HIGHEST_PAY
from caribbean_stud.odds import STRATEGIES, analyze

DEALS = 19_933_230_517_200
LOSSES = {
    "optimal": (1_041_372_912_372, "5.224%"),
    "three-rules": (1_041_417_758_724, "5.225%"),
    "akj83": (1_059_715_400_580, "5.316%"),
    "matching-rank": (1_063_176_931_284, "5.334%"),
    "pair": (1_090_272_101_460, "5.470%"),
    "ace-king": (1_132_600_203_540, "5.682%"),
    "always": (3_310_360_338_060, "16.607%"),
}


def test_the_table_of_outcomes_is_the_published_one():
    analysis, by_net = analyze(Rules()), {}
    for line in analysis.outcomes:
        by_net[line.net] = by_net.get(line.net, 0) + line.deals
        assert line.chance == Fraction(line.deals, DEALS)
    assert analysis.deals == DEALS
    assert by_net == {
        201: 16_759_740,
        101: 156_929_720,
        41: 2_832_435_800,
        15: 16_624_475_280,
        11: 21_856_990_280,
        9: 43_805_516_100,
        7: 234_242_908_320,
        5: 488_012_139_360,
        3: 2_343_248_003_808,
        1: 4_532_514_033_720,
        0: 321_623_100,
        -1: 9_523_005_974_460,
        -3: 2_726_592_727_512,
    }


def test_best_play_has_its_known_risk_deviation_and_call_rate():
    analysis = analyze()
    assert f"{float(analysis.element_of_risk):.4%}" == "2.5553%"
    assert f"{analysis.standard_deviation:.5f}" == "2.24295"
    assert f"{float(analysis.call_rate):.4%}" == "52.2255%"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_loses_its_published_total(strategy):
    edge, (total, rounded) = analyze(strategy=strategy).house_edge, LOSSES[strategy]
    assert edge == Fraction(total, DEALS)
    assert f"{float(edge):.3%}" == rounded


@pytest.mark.parametrize(
    ("known", "total", "rounded"),
    [
        (2, -245_591_705_472, "-0.616%"),
        (3, 4_770_697_101_036, "+11.967%"),
        (4, 7_027_489_102_688, "+35.255%"),
        (5, 2_562_679_248_804, "+64.282%"),
    ],
)
def test_knowing_more_of_the_dealers_cards_is_worth_its_known_total(known, total, rounded):
    analysis = analyze(dealer_cards=known)
    assert analysis.deals == comb(52, 5) * comb(47, known) * comb(47 - known, 5 - known)
    assert -analysis.house_edge * analysis.deals == total
    assert f"{float(-analysis.house_edge):+.3%}" == rounded


def test_a_full_house_that_pays_eight_lowers_the_edge():
    assert f"{float(analyze(Rules(pays={'full_house': 8})).house_edge):.6%}" == "5.057504%"


def test_a_cap_matters_only_at_an_ante_that_reaches_it():
    capped = Rules(max_payout=500_000)
    assert f"{float(analyze(capped, ante=10_000).house_edge):.4%}" == "5.2763%"
    assert analyze(capped, ante=2_500).house_edge == analyze().house_edge


def test_best_play_folds_pairs_when_the_pays_make_them_not_worth_a_call():
    mean = Rules(pays=dict.fromkeys(Category, 0))
    assert analyze(mean).call_rate < analyze(mean, strategy="pair").call_rate
    assert analyze(mean).house_edge < min(
        analyze(mean, strategy=s).house_edge for s in [*LOSSES][1:]
    )


def test_the_largest_pay_does_not_overflow():
    rich = analyze(Rules(pays={Category.ROYAL_FLUSH: HIGHEST_PAY}), ante=10**14)
    extra = 16_759_740 * 2 * (HIGHEST_PAY - 100)
    assert rich.house_edge == Fraction(LOSSES["optimal"][0] - extra, DEALS)


def test_a_strategy_may_be_a_function_of_the_ranks_and_the_up_card():
    def matching(ranks, up):
        return ranks.category >= Category.PAIR or (ranks[:2] == (14, 13) and up in ranks)

    assert analyze(strategy=matching) == analyze(strategy="matching-rank")


def test_a_strategy_may_answer_with_a_decision():
    never = analyze(strategy=lambda ranks, up: Decision.FOLD)
    assert (never.house_edge, never.standard_deviation, never.call_rate) == (1, 0, 0)
    assert [line.outcome for line in never.outcomes if line.deals] == [Outcome.FOLD]


@pytest.mark.parametrize(
    "typed", ["Three-Rules", "three rules", " THREE_RULES", "ｔｈｒｅｅ－ｒｕｌｅｓ"]
)
def test_a_strategys_name_is_read_as_people_type_it(typed):
    assert analyze(strategy=typed) == analyze(strategy="three-rules")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"strategy": "best"}, "Choose from optimal, three-rules"),
        ({"strategy": None}, "not a strategy"),
        ({"strategy": lambda ranks, up: None}, "must return True, False, 'call' or 'fold'"),
        ({"strategy": lambda ranks, up: "swap"}, "must return True, False, 'call' or 'fold'"),
        ({"strategy": "pair", "dealer_cards": 2}, "Only the optimal strategy"),
        ({"dealer_cards": 0}, "one to five"),
        ({"dealer_cards": 6}, "one to five"),
        ({"ante": 10.0}, "in cents"),
        ({"rules": {}}, "must be a Rules"),
    ],
)
def test_what_cannot_be_analysed_is_refused(options, words):
    with pytest.raises(RuleError, match=words):
        analyze(**options)
