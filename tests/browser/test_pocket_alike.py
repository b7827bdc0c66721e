"""The tests that run on both editions: on the server in their own files, and on the pocket here."""

import inspect

import pytest

from tests.browser import test_answers as answers
from tests.browser import test_any_table as any_table
from tests.browser import test_coach as coach
from tests.browser import test_evening as evening
from tests.browser import test_learn_page as learn
from tests.browser import test_table as table

ON_BOTH = [
    table.test_two_taps_lead_from_the_home_page_to_a_sorted_and_named_hand,
    table.test_folding_a_prize_is_asked_about_first,
    table.test_new_chips_start_at_the_usual_ante,
    table.test_a_drawn_flush_is_said_to_win_no_jackpot,
    table.test_the_language_is_switched_at_the_table_and_remembered,
    coach.test_a_lucky_mistake_is_still_a_mistake_and_history_tells_them_apart,
    evening.test_verify_catches_a_stacked_deck,
    any_table.test_a_bonus_is_won_in_korean_beside_a_computer_player,
    answers.test_a_tap_keeps_what_was_typed,
    answers.test_a_trip_is_priced_and_shared,
    answers.test_a_refused_amount_is_told_its_bounds_in_korean,
    answers.test_a_trainee_loses_nothing_to_another_tab_a_slip_or_enter,
    learn.test_every_kind_comes_first_and_perfect_answers_give_the_perfect_edge,
]


@pytest.mark.parametrize("test", ON_BOTH, ids=lambda test: test.__name__.removeprefix("test_"))
def test_in_the_pocket(test, host, visit_pocket):
    wanted = inspect.signature(test).parameters

    def serve(*decks, **rules):
        return host.publish(*decks, **rules).insecure_url

    def visit(url, **options):
        return visit_pocket(url, own_clock="learn" in wanted, **options)  # the drill's tests run it

    fixtures = {
        "visit": lambda: visit,
        "serve": lambda: serve,
        "site": serve,
        "learn": lambda: f"{serve()}/learn",
    }
    test(**{name: fixtures[name]() for name in wanted})
