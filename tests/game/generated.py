"""Hypothesis strategies for house rules and whole rounds."""

from dataclasses import replace
from fractions import Fraction

from hypothesis import strategies as st

from caribbean_stud import Bonus, Category, Decision, Round, Rules, Share, Swap, Wager
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.money import dollars

meters = st.integers(0, dollars(1_000_000))
_shares = st.integers(1, 10**6).map(lambda millionths: Fraction(millionths, 10**6))
_categories = st.sampled_from(Category)

house_rules = st.builds(
    Rules,
    min_ante=st.integers(1, 5).map(dollars),
    max_ante=st.integers(500, 10**6).map(dollars),
    max_payout=st.none() | st.integers(1, dollars(10_000)),
    pays=st.dictionaries(_categories, st.integers(0, 5_000)),
    stake=st.integers(1, dollars(10)),
    seed=meters,
    contribution=_shares,
    pays_after_fold=st.booleans(),
    share_fixed_prizes=st.booleans(),
    prizes=st.dictionaries(_categories, meters | _shares.map(Share)),
)
any_table_rules = st.builds(
    replace,
    house_rules,
    currency=st.sampled_from(list(CURRENCIES)),
    ante_step=st.sampled_from([1, 50, 100]),
    starting_chips=st.integers(1, 10**9),
    jackpot_enabled=st.booleans(),
    bonus=st.none() | st.builds(Bonus, pays=st.dictionaries(_categories, st.integers(0, 5_000))),
    swap=st.none() | st.builds(Swap, fee=st.integers(0, 10)),
)


@st.composite
def _suited_decks(draw):
    """Flushes and better in many seats at once, which an honest shuffle hardly ever deals."""
    by_suit = sorted(DECK, key=lambda card: (card.suit, -card.rank))
    hands = [by_suit[suit + top : suit + top + 5] for suit in range(0, 52, 13) for top in (0, 5)]
    deck = [card for hand in draw(st.permutations(hands)) for card in hand]
    deck += [card for card in DECK if card not in deck]
    for one, other in draw(st.lists(st.tuples(*[st.integers(0, 51)] * 2), max_size=6)):
        deck[one], deck[other] = deck[other], deck[one]
    return deck


_wager = st.builds(Wager, st.integers(5, 500).map(dollars), st.booleans())
wagers_by_seat = st.dictionaries(st.integers(1, 7), _wager, min_size=1)
_decks = st.permutations(DECK) | _suited_decks()


@st.composite
def rounds(draw, wagers=wagers_by_seat, decks=_decks):
    """A round in which everyone has decided."""
    round = Round.deal(draw(wagers), draw(decks), draw(st.just(Rules()) | house_rules))
    for seat in round.waiting:
        decision = draw(st.sampled_from([*Decision, None]))
        round = round.decide(seat, decision) if decision else round.time_out(seat)
    return round


@st.composite
def rounds_at_any_table(draw, decks=_decks):
    """The same, with whatever side bets and swaps the rules allow."""
    rules, wagers = draw(any_table_rules), draw(wagers_by_seat)
    bonuses = st.sampled_from([0, 100, 1_234] if rules.bonus else [0])
    wagers = {seat: replace(wager, bonus=draw(bonuses)) for seat, wager in wagers.items()}
    round = Round.deal(wagers, draw(decks), rules)
    for seat in round.waiting:
        if rules.swap and draw(st.booleans()):
            round = round.swap(seat, draw(st.sampled_from(round.view(seat).hand.cards)))
        decision = draw(st.sampled_from([*Decision, None]))
        round = round.decide(seat, decision) if decision else round.time_out(seat)
    return round
