"""Hypothesis strategies for house rules and whole rounds."""

from fractions import Fraction

from hypothesis import strategies as st

from caribbean_stud import Category, Decision, Round, Rules, Share, Wager
from caribbean_stud.game.cards import DECK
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
