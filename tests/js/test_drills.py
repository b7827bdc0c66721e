"""What the drills deal next, and what they make of a player's answers."""

import json
from random import Random

import pytest

from caribbean_stud.odds import advise
from caribbean_stud.study.drill import Kind, deal
from caribbean_stud.study.strategy_card import frequencies
from tests.js.node import in_node

PERFECT = 0.05224306
KINDS = [kind for kind in Kind if not kind.endswith("draw")]

# The page's own sampler and estimate, with a seeded Math.random and `costs` to answer from.
SITTINGS = """
    import { addedEdge, kindsIn, pick } from "./client/pages/study/learn/progress";
    import { REMEMBERED } from "./client/study/kept";
    const { costs, frequencies, sittings } = given;
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const dealt = {};
    let added = 0;
    for (let sitting = 0; sitting < sittings; sitting++) {
        const answers = [];
        while (answers.length < REMEMBERED) {
            const { kind, chance } = pick(answers, kindsIn(frequencies));
            const cost = costs[kind][Math.floor(Math.random() * costs[kind].length)];
            answers.push({ kind, chance, cost });
            dealt[kind] = (dealt[kind] ?? 0) + 1 / REMEMBERED / sittings;
        }
        added += addedEdge(answers, frequencies) / sittings;
    }
    console.log(JSON.stringify({ added, dealt }));
"""


def sittings(costs, count):
    given = {"costs": costs, "frequencies": frequencies(), "sittings": count}
    return json.loads(in_node(SITTINGS, given))


def test_the_estimate_finds_the_published_edge_of_a_simple_strategy():
    random = Random(5)
    # The common kinds carry most of the weight, and are the quickest to deal.
    sizes = {kind: 100 + round(20_000 * frequency) for kind, frequency in frequencies().items()}
    gains = {
        kind: [float(advise(*deal(kind, random)).call_value + 1) for _ in range(size)]
        for kind, size in sizes.items()
    }
    calling = {kind: [max(0, -gain) for gain in gains[kind]] for kind in KINDS}
    folding = {kind: [max(0, gain) for gain in gains[kind]] for kind in KINDS}
    pairs_only = folding | {kind: calling[kind] for kind in (Kind.SMALL_PAIR, Kind.STRONG)}
    assert PERFECT + sittings(calling, 1000)["added"] == pytest.approx(0.16607, abs=0.005)
    assert PERFECT + sittings(pairs_only, 1000)["added"] == pytest.approx(0.0547, abs=0.0003)


def test_bringing_misses_back_does_not_flatter_a_careless_player():
    # A plain average within each kind gives about 0.224.
    one_slip_in_four = {kind: [1, 0, 0, 0] for kind in KINDS}
    added = sittings(one_slip_in_four, 2000)["added"]
    assert added == pytest.approx(0.25, abs=0.007)


def test_it_deals_mostly_ace_king_and_brings_back_what_is_missed():
    flawless = {kind: [0] for kind in KINDS}
    usual = sittings(flawless, 50)["dealt"]
    assert sum(usual[kind] for kind in KINDS[:6]) > 0.65
    assert min(usual["small_pair"], usual["ace_queen"]) > 0.1
    missing = sittings(flawless | {"ace_queen": [1]}, 50)["dealt"]
    assert missing["ace_queen"] > 2.5 * usual["ace_queen"]


@pytest.mark.parametrize(("misses", "share"), [(0, 25), (2, 70)])
def test_what_a_dealer_missed_comes_back_more_often(misses, share):
    script = """
        import { nextSkill } from "./client/pages/study/deal/progress";
        const answers = Array(given).fill({ skill: "push", right: false, ms: 1 });
        for (let n = 0; n < 100; n++) {
            Math.random = () => (n + 0.5) / 100;
            console.log(nextSkill(answers, ["kicker", "push"]));
        }
    """
    assert in_node(script, misses).split().count("push") == share
