"""The swap, held to reference figures and to plain enumeration by an evaluator that is not ours."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pytest
from phevaluator import evaluate_cards

from caribbean_stud import Bonus, Card, Category, Hand, Rules, Swap
from caribbean_stud.game.cards import DECK, names
from caribbean_stud.game.draws import draw_of, holding
from caribbean_stud.game.strategy import three_rules
from caribbean_stud.odds import advise, analyze
from caribbean_stud.odds.exact import swaps
from caribbean_stud.odds.exact.holdings import holdings
from caribbean_stud.odds.hand.frequencies import SIX_CARDS
from caribbean_stud.odds.ladder import ladder
from caribbean_stud.study.strategy_card import strategy_card
from tests.game.dealing import refused

OASIS = Rules.preset("oasis")
SPOTS, CASES = 122_151_120, 6_853_770
ODD_HOUSES = [
    Rules(pays={"flush": 30, "pair": 2, "royal_flush": 10**6}, swap=Swap(fee=2)),
    Rules(pays={"pair": 0, "straight_flush": 4_000}, max_payout=777_777, swap=Swap(fee=0)),
]


def test_the_whole_game_to_the_last_digit():
    whole = analyze(OASIS)
    [folds_at_once] = (n for n in whole.outcomes if n.outcome == "fold" and not n.swapped)
    assert whole.deals == 837_195_681_722_400 == sum(line.deals for line in whole.outcomes)
    assert whole.house_edge * whole.deals == 8_683_003_637_268
    assert (whole.swap_rate * SPOTS, folds_at_once.deals) == (10_257_468, 49_548_192 * CASES)
    assert f"{float(whole.house_edge):.2%}" == "1.04%"  # as Wizard of Odds publishes


@pytest.mark.parametrize(
    ("hand", "up", "call", "discard", "value", "swapping"),
    [
        ("As Ks Qs Js 2d", "3c", -6_733_902, "2d", 19_117_215, True),
        ("3h 3c 7h 9h Jh", "Ad", -3_775_758, "3c", -207_687, True),
        ("8c 7d 6h 5s Kc", "2d", -8_271_606, "Kc", -3_222_860, True),
        ("2c 2d 5h 9s Jc", "Ks", -4_788_882, "5h", -6_481_337, False),
        ("Qc 9d 7h 4s 2c", "Ah", -11_964_414, "2c", -11_814_682, False),
    ],
)
def test_reference_spots(hand, up, call, discard, value, swapping):
    advice, card = advise(hand, up, rules=OASIS), Card.parse(discard)
    assert (advice.call_value * CASES, advice.swaps[card] * CASES) == (call, value)
    assert advice.swaps[card] == max(advice.swaps.values())
    assert advice.swap == (card if swapping else None)


@cache
def every_dealer_hand(hand, up):
    """Each one's cards as bits, and its rank by phevaluator, where lower is better."""
    shown = DECK.index(Card.parse(up))
    rest = set(range(52)) - {shown, *map(DECK.index, Hand.parse(hand))}
    fours = list(combinations(rest, 4))
    ranks = np.array([evaluate_cards(shown, *four) for four in fours])
    return rest, (1 << np.array(fours)).sum(axis=1), ranks


@pytest.mark.parametrize("rules", ODD_HOUSES)
@pytest.mark.parametrize(
    ("hand", "up"),
    [("Ks Qs Js Ts 3s", "4s"), ("Ah Kh 5h 5d 2h", "Kd"), ("Ac Kd Jh 9s 8c", "9c")],
)
def test_every_discard_is_worth_what_plain_enumeration_finds(hand, up, rules):
    rest, bits, ranks = every_dealer_hand(hand, up)
    ante, held = 700, Hand.parse(hand)
    qualifies = ranks <= evaluate_cards("Ac", "Kd", "4h", "3c", "2d")

    def after(discard, drawn):
        new = Hand(DECK[drawn] if card == discard else card for card in held)
        mine, possible = evaluate_cards(*names(new)), bits >> drawn & 1 == 0
        win = min(2 * ante * rules.pays[new.category], rules.max_payout or 10**18) + ante
        ends = [~qualifies, qualifies & (mine < ranks), qualifies & (mine > ranks)]
        idle, won, lost = (int((end & possible).sum()) for end in ends)
        return max(ante * idle + win * won - 3 * ante * lost, -ante * int(possible.sum()))

    assert advise(hand, up, rules=rules, ante=ante).swaps == {
        discard: Fraction(sum(after(discard, drawn) for drawn in rest), ante * CASES)
        - rules.swap.fee
        for discard in held
    }


def holding_of(hand, up):
    places = sorted(DECK.index(card) ^ DECK.index(up) % 4 for card in hand)
    suits = int("".join(str(place % 4) for place in places), 4)
    level = ladder().strengths.searchsorted(hand.strength)
    return holdings().numbers[level, holdings().patterns[suits]], places


@pytest.mark.parametrize("rules", [OASIS, *ODD_HOUSES])
def test_the_whole_count_prices_each_spot_as_advice_does(rules):
    """Short decks bring flushes, draws to them and four of a kind."""
    random, stakes, held = Random(2), swaps.stakes_of(rules, 700), holdings()
    for up in map(Card.parse, ("2c", "Th", "As")):
        prices, _ = swaps.best_swaps(stakes, up.rank - 2)
        decks = [DECK, DECK[32:], DECK[:12], DECK[2::4] + DECK[7::12], DECK[3::4] + DECK[:2]]
        for deck in decks * 25:
            hand = Hand(random.sample([card for card in deck if card != up], 5))
            number, places = holding_of(hand, up)
            advice = advise(hand, up, rules=rules, ante=700)
            gains = prices.gains.take(held.cells[number]) + prices.gains.take(
                held.flush_cells[number]
            )
            assert advice.swaps == {
                DECK[place ^ DECK.index(up) % 4]: Fraction(gain, stakes.ante * CASES)
                - 1
                - rules.swap.fee
                for place, gain in zip(places, gains.tolist(), strict=True)
            }


def test_a_swap_too_dear_to_make_leaves_the_plain_game():
    dear = analyze(Rules(swap=Swap(fee=10)))
    assert (dear.swap_rate, dear.house_edge) == (0, analyze().house_edge)
    assert dear.jackpot == analyze().jackpot


def test_a_prize_goes_by_the_hand_first_dealt_and_is_lost_to_a_later_fold():
    rules = Rules(prizes={"pair": 100_000}, swap=Swap())
    plain, coin = (advise("3h 3c 7h 9h Jh", "Ad", rules=rules, jackpot=c) for c in (False, True))
    assert coin.swaps[plain.swap] < plain.swaps[plain.swap]
    after = advise("3h 7h 9h Jh Kc", "Ad", rules=rules, jackpot=True, discarded="3c", drawn="Kc")
    assert (after.decision, after.forfeited_prize, after.swaps) == ("call", 100_000, {})
    with refused("card_count", "name the drawn card"):
        advise("3h 7h 9h Jh Kc", "Ad", rules=rules, jackpot=True, discarded="3c")


def test_what_cannot_be_counted_exactly_is_refused_by_name():
    with refused("not_exact", "swap", "several of the dealer's cards"):
        analyze(OASIS, dealer_cards=2)
    with refused("not_exact", "swap", "so large a win"):
        analyze(Rules(pays={"royal_flush": 10**15}, swap=Swap()))
    with refused("no_swap"):
        advise("3h 7h 9h Jh Kc", "Ad", discarded="3c")


def test_a_long_count_tells_its_progress():
    told = []
    analyze(OASIS, progress=told.append)
    assert told == [done / 13 for done in range(1, 14)]


@pytest.mark.long
def test_the_strategy_cards_rules_cost_what_it_says_when_a_player_follows_them():
    """Exactly for each sampled spot, so the only error is in which spots were drawn."""
    card, random, gains = strategy_card(OASIS)["swap"], Random(3), []
    swapped = {(rule["draw"], rule["holding"]) for rule in card["rules"] if rule["swap"]}

    def by_three_rules(hand, up, gone=()):
        return float(advise(hand, up, gone).call_value) if three_rules(hand.ranks, up.rank) else -1

    for _ in range(30_000):
        up, *cards = random.sample(DECK, 6)
        hand = Hand(cards)
        draw, discard = draw_of(hand)
        if (draw, holding(hand.ranks, up.rank)) not in swapped:
            gains.append(0)
            continue
        kept, unseen = set(cards) - {discard}, set(DECK) - {up, *cards}
        after = [by_three_rules(Hand([*kept, drawn]), up, discard) for drawn in unseen]
        gains.append(np.mean(after) - 1 - by_three_rules(hand, up))
    saved = float(analyze(strategy="three-rules").house_edge) - card["house_edge"]
    error = np.std(gains) / len(gains) ** 0.5
    assert abs(np.mean(gains) - saved) < 3 * error < 0.005
    assert card["cost"] == pytest.approx(card["house_edge"] - float(analyze(OASIS).house_edge))


def test_the_bonus_to_the_last_set():
    published = [188, 1_656, 14_664, 165_984, 205_792, 361_620, 732_160]
    assert [SIX_CARDS[hand] for hand in reversed(Category)][:7] == published
    online = analyze(Rules.preset("five-plus-one"))
    assert online.bonus.expected_return == Fraction(18_615_544, 20_358_520)
    figures = online.bonus.hit_chance, online.house_edge, online.element_of_risk
    assert [f"{float(each):.4%}" for each in figures] == ["7.2798%", "3.7037%", "1.8115%"]
    assert analyze(Rules(bonus=Bonus(pays=dict.fromkeys(Category, 1)))).bonus.hit_chance == 1
