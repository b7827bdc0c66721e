"""What `make test` runs: some of every layer, in about three minutes. The rest is long."""

QUICK = (
    "tests/game/",
    "tests/odds/exact/",
    "tests/odds/simulation/test_random_rounds.py",
    "tests/odds/simulation/test_trip.py",
    "tests/casino/",
    "tests/server/guards/",
    "tests/server/routes/test_api.py",
    "tests/server/study/test_answers.py",
    "tests/server/study/test_study.py",
    "tests/server/test_batches.py",
    "tests/cli/test_play.py",
    "tests/cli/test_rules.py",
    "tests/cli/test_verify.py",
    "tests/faults/test_known_faults.py",
    "tests/promises/test_first_format.py",
    "tests/promises/test_release",
    "tests/promises/test_results.py",
    "tests/js/test_in_node.py",
    "tests/browser/test_table.py::test_two_taps_lead_from_the_home_page",
    "tests/browser/test_table.py::test_a_round_is_played_by_keyboard",
    "tests/browser/test_words.py",
)
EXCEPT = (
    "tests/game/test_any_input.py",
    "tests/game/test_hands.py::test_all_",
    "tests/game/test_shuffle.py::test_the_shuffle_is_uniform",
    "tests/game/test_shuffle.py::test_each_measure_fails_a_biased_shuffle",
    "tests/odds/exact/test_advice.py::test_a_flush_against_its_own_suit",
    "tests/odds/exact/test_swaps.py::test_the_strategy_cards_rules_cost",
    "tests/odds/exact/test_sweep.py",
)
ON_POSTGRESQL_TOO = ("tests/casino/storage/", "tests/casino/bank/")


def is_long(test):
    if "postgresql" in test and not test.startswith(ON_POSTGRESQL_TOO):
        return True
    return not test.startswith(QUICK) or test.startswith(EXCEPT)
