"""Whatever a parser is given, it answers with a value or a RuleError that is safe to print.

EXAMPLES sets how many inputs each is given.
"""

import json
import os
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caribbean_stud import Bonus, Hand, RuleError, Rules, Swap, verify
from caribbean_stud.game.cards import parse_ranks
from caribbean_stud.game.counts import parse_count, parse_hours
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.money import parse_money
from tests.game.dealing import DATA
from tests.game.forging import leaves, replaced

pytestmark = pytest.mark.long

RECORD = (DATA / "record-format-1.json").read_text(encoding="utf-8")
SAMPLES = {
    Hand.parse: "[A♠ 10h,2c-Qd 7s]",
    partial(parse_money, currency="USD"): "$1,000.50",
    partial(parse_money, currency="KRW"): "3억 5,000만 원",
    Rules.parse: format_rules(Rules(bonus=Bonus(), swap=Swap())),
    verify: json.dumps(json.loads(RECORD)),
}
ONLY_TEXT = {parse_ranks: "[A-K 10 83]", parse_count: "1.5 million", parse_hours: "2.5시간"}
EXAMPLES = int(os.environ.get("EXAMPLES", 400))

any_text = st.text(st.characters(exclude_categories=()) | st.sampled_from("\0\n\r\x1b\ud800"))
pieces = any_text | st.text("0123456789.,-$%:=\"'[]{} \nes", max_size=4)
unprintable_ints = st.builds(pow, st.just(10), st.just(5_000))
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text | unprintable_ints,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, text):
    """Good input with a few slips in it, which gets further into a parser than noise does."""
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(pieces) + text[at + draw(st.integers(0, 3)) :]
    return text


def answers(parser, given):
    try:
        parser(given)
    except RuleError as error:
        message = str(error)
    else:
        return
    assert message.isprintable()
    assert len(message) < 1_000


@pytest.mark.parametrize("parser", SAMPLES, ids=["cards", "dollars", "won", "rules", "record"])
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_a_parser_gives_a_value_or_a_rule_error(parser, data):
    slips = damaged(SAMPLES[parser])
    saved = slips.map(lambda text: text.encode(errors="surrogatepass"))
    answers(parser, data.draw(slips | saved | st.binary() | json_values))


@pytest.mark.parametrize("format", [1, 2])
@settings(max_examples=EXAMPLES)
@given(data=st.data(), depth=st.integers(1, 4), value=json_values)
def test_any_value_anywhere_in_a_record_gives_a_verdict_or_a_rule_error(format, data, depth, value):
    record = json.loads((DATA / f"record-format-{format}.json").read_bytes())
    path = data.draw(st.sampled_from(list(leaves(record))))
    answers(verify, replaced(record, path[:depth], value))


@pytest.mark.parametrize("parser", ONLY_TEXT)
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_so_does_one_that_is_only_ever_given_text(parser, data):
    answers(parser, data.draw(damaged(ONLY_TEXT[parser]) | any_text))
