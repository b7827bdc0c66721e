import pytest

from caribbean_stud import Rules, Wager
from caribbean_stud.odds import advise
from caribbean_stud.study.hand import weigh_hand
from caribbean_stud.study.steps import finish


@pytest.mark.parametrize(
    ("cards", "preset", "different"),
    [("As Ks Qs 9s 7h", "standard", 34), ("As Kh Qh 9d 7d", "oasis", 47)],
)
def test_each_different_up_card_is_weighed_in_a_step_of_its_own(cards, preset, different):
    rules = Rules.preset(preset)
    asked = cards, "2c", Wager(1000), rules.seed, rules
    plays = finish(weigh_hand(*asked))["by_up_card"]
    assert len(plays) == 47
    assert plays == {up: advise(cards, up, rules=rules).play for up in plays}
    assert len(list(weigh_hand(*asked))) == different
