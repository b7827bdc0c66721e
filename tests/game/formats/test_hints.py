"""Doing what a refusal of a rules file says gives what its writer meant."""

import json
import re

import pytest

from caribbean_stud import RuleError, Rules, Swap
from tests.js.node import in_node


def hint(text):
    with pytest.raises(RuleError) as caught:
        Rules.parse(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("limits", "meant"),
    [
        ('min_ante = "50p"', {"min_ante": 50}),
        ("min_ante = 2.50\nmax_ante = 99.75", {"min_ante": 250, "max_ante": 9_975}),
    ],
)
def test_an_ante_between_the_steps_is_told_the_step_that_allows_it(limits, meant):
    text = f'currency = "GBP"\n[limits]\n{limits}\n'
    [line] = re.findall(r"write (.*) under \[limits\]", hint(text))
    rules = Rules.parse(text + line)
    assert {name: getattr(rules, name) for name in meant} == meant


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("swap = false", "swap"),
        ('Oasis = "off"', "swap"),
        ("[pays]\nswap = false", "swap"),
        ("[swap]\nenabled = false", "swap"),
        ("bonus = 0", "bonus"),
        ("[bonus]\nenabled = false", "bonus"),
    ],
)
def test_an_extra_that_is_switched_off_is_told_how_to_go(text, part):
    assert f"[{part}] section. To play without it, remove this line and any such" in hint(text)
    kept = [line for line in text.split("\n")[:-1] if line != f"[{part}]"]
    assert Rules.parse("\n".join(kept)) == Rules()


def test_and_one_that_is_switched_on_is_told_how_to_stay():
    [section] = re.findall(r"write (\S+) on its own", hint("swap = true"))
    assert Rules.parse(section) == Rules(swap=Swap())
    assert hint("[swap]\nenabled = true").endswith("[swap] alone turns it on: remove this line.")


@pytest.mark.parametrize("text", ["jackpot = false", "progressive = false"])
def test_a_jackpot_that_is_switched_off_is_told_its_switch(text):
    [(line, section)] = re.findall(r"write (.*) under (\S+) instead", hint(text))
    assert not Rules.parse(f"{section}\n{line}").has_jackpot


@pytest.mark.parametrize("key", ["decks", "players", "xyzzy", '"딜러"'])
def test_a_key_like_no_other_is_shown_the_known_ones_and_no_nearest(key):
    known = "min_ante, max_ante, ante_step, starting_chips, max_payout"
    assert hint(f"[limits]\n{key} = 6").endswith(f". The keys that can stand there are {known}.")
    assert "nearest" not in hint(f"{key} = 6")


def test_every_hand_is_read_by_the_korean_name_that_the_pages_show():
    script = 'import t from "#words/common"; console.log(JSON.stringify(t.categories));'
    names = json.loads(in_node(script, language="ko"))
    pays = {hand: 11 + place for place, hand in enumerate(names)}
    lines = [f'"{names[hand]}" = {pay}' for hand, pay in pays.items()]
    assert Rules.parse("\n".join(["[pays]", *lines])) == Rules(pays=pays)
