"""The practice game: its keys one by one, and then the real command through pipes."""

from typing import get_args

import pytest
from rich.console import Console, ConsoleDimensions

from caribbean_stud import Rules
from caribbean_stud.app.practice import Practice, numbered_decks
from caribbean_stud.app.questions import coach
from caribbean_stud.cli.commands.play import felt, hint, words
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.game.money import dollars
from caribbean_stud.game.reasons import Reason
from caribbean_stud.game.rules import STANDARD
from caribbean_stud.odds import advise
from tests.game.dealing import ACE_KING, FLUSH, ROYAL
from tests.support import deck_of, run_cli, stacked


def sitting(rules=STANDARD):
    return Scene.of(Practice(rules, numbered_decks(1)))


def pressed(keys, scene=None):
    scene = scene or sitting()
    for key in keys:
        scene = scene.press(key)
    return scene


def holding(hand, dealer=ACE_KING, jackpot=False, **house):
    practice = Practice(Rules(**house), stacked(deck_of(str(hand), dealer=str(dealer))))
    return pressed("j" * jackpot + "d", Scene.of(practice))


def net(scene):
    return scene.practice.history(1)["net"]


def drawn(scene, width=80, height=24):
    console = Console(width=width, height=height, color_system=None)
    with console.capture() as capture:
        console.print(felt.draw(scene, ConsoleDimensions(width, height)))
    return capture.get()


def played(typed, *arguments, **options):
    run = run_cli("play", "--seed", 1, *arguments, input=typed, **options)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


@pytest.mark.parametrize(
    ("keys", "ante"),
    [
        *(("+", 15), ("---", 5), ("+" * 20, 500), ("25\n", 25), ("$257\b\n", 25), ("40d", 40)),
        *(("0.125k\n", 125), ("2백5십d", 250)),
    ],
)
def test_the_ante_is_stepped_or_typed(keys, ante):
    assert pressed(keys).wager.ante == dollars(ante)


def test_a_piped_ante_may_have_multiples():
    said = played("2만 5천원\n30k\n", "--rules", "won")
    assert "Ante ₩25,000." in said
    assert "Ante ₩30,000." in said


@pytest.mark.parametrize(
    ("keys", "why"), [("501d", "$5 to $500"), ("7.50d", "whole dollars"), ("1,0d", "ambiguous")]
)
def test_a_refused_ante_says_why_and_deals_nothing(keys, why):
    scene = pressed(keys)
    assert why in scene.note
    assert (scene.wager, scene.dealt) == (sitting().wager, False)


def test_a_bet_that_could_not_be_called_is_refused_until_a_top_up():
    short = pressed("400d")
    assert (short.dealt, words.note(short)) == (
        False,
        "This bet needs $1,200 in chips, to cover the call.",
    )
    topped_up = pressed("tt", short)
    assert topped_up.chips == dollars(2000)
    assert (pressed("d", topped_up).chips, net(topped_up)) == (dollars(1600), 0)


def test_enter_never_decides_a_hand():
    assert pressed("\n\n\n").view["you"]["cards"] == pressed("\n").view["you"]["cards"] != []


def test_the_seed_alone_fixes_the_cards():
    one, other, first = (pressed(keys).last for keys in ("dfdc", "j++dcdf", "dc"))
    assert (one["cards"], one["dealer"]) == (other["cards"], other["dealer"])
    assert one["cards"] != first["cards"]


def test_the_coin_feeds_the_meter_and_a_royal_flush_empties_it():
    assert pressed("jd").view["meter"] == dollars(10_000) + 70
    after = pressed("c", holding(ROYAL, jackpot=True))
    assert (net(after), after.view["meter"]) == (dollars(12_009) + 70, dollars(10_000))
    assert "You win. Jackpot prize: $10,000.70!" in drawn(after)


def test_folding_a_prize_is_asked_about_first():
    warned = pressed("f", holding(FLUSH, jackpot=True))
    assert warned.dealt
    assert "gives up a $50 prize" in warned.note
    assert net(pressed("f", warned)) == dollars(-11)
    assert net(pressed("f", holding(FLUSH))) == dollars(-10)


def test_the_hint_prices_both_choices_and_says_why():
    advice = advise(FLUSH, "2d")
    first, why, chances = holding(FLUSH, jackpot=True).press("h").note.splitlines()
    worth = float(advice.call_value * 10) + 50  # with the prize
    assert first == f"Hint: call. On average a call is worth +${worth:.2f} and a fold -$10."
    assert why == "Folding would give up a jackpot prize."
    assert f"win {float(advice.chances['win']):.1%}" in chances


def test_the_hint_has_a_sentence_for_every_reason():
    practice = holding(FLUSH).practice
    advice = coach.advice(practice, practice.player, practice.table).done()

    def sentence(reason):
        return hint.hint({**advice, "reason": reason}, STANDARD).splitlines()[1]

    sentences = {sentence(reason) for reason in get_args(Reason)}
    assert len(sentences) == len(get_args(Reason))
    assert all(each.endswith(".") for each in sentences)


def test_the_hint_follows_the_house_rules():
    weak = "2c 4d 6h 8s Tc", "3c 5c 7c 9d As"
    assert holding(*weak, jackpot=True).press("h").note.startswith("Hint: fold.")
    prized = holding(*weak, jackpot=True, prizes={"high_card": dollars(50)})
    assert prized.press("h").note.startswith("Hint: call.")


def test_the_dealers_hidden_cards_change_neither_the_hint_nor_the_picture():
    one, other = (holding(FLUSH, f"{down} 2d").press("h") for down in ("AcAdAhAs", "3c4c6d8s"))
    assert drawn(one) == drawn(other)


@pytest.mark.parametrize(("width", "height"), [(80, 24), (80, 20), (50, 24), (200, 60)])
def test_the_table_fits_its_terminal_with_a_hint_showing(width, height):
    lines = drawn(holding("Ah Kh Jd 3d 2s", "Ac 5d 4h 3c Kd").press("h"), width, height)
    assert "…" not in lines
    assert len(lines.splitlines()) <= height


def test_an_evening_through_a_pipe():
    printed = played("j\n25\n\nc\n\nf\nq\nd\n")
    for line in [
        "Round 1. Dealer shows 10♦",
        "You hold 3♣ 3♦ 3♠ A♥ 6♣ (three of a kind)",
        "Dealer has 8♦ 8♥ J♦ 10♦ 2♠ (pair of eights, qualifies)",
        "You win. Net +$174 (ante +$25, call +$150, coin -$1)",
        "You fold. Net -$26 (ante -$25, coin -$1)",
        "Rounds      2: 1 won, 1 folded",
        "Net         +$148",
        "Chips       $1,148",
    ]:
        assert line in printed.splitlines()
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    "typed", ["Deal\r\nCALL\r\ndeal\r\nfold\r\n", "ㅇㅊㅇㄹ", "ｄ ｃ\nｄ ｆ\n"], ids=ascii
)
def test_words_and_other_keyboards_play_the_same(typed):
    assert played(typed) == played("dcdf")


def test_a_word_that_means_nothing_here_does_nothing():
    assert "You fold." in played("d\ncheck\nf\n")


def test_a_hand_held_at_the_end_of_input_is_played_as_a_time_out():
    assert "Your last hand was called for you: +$70." in played("d")
    assert played("").endswith("No rounds played.\n")


def test_house_rules_apply(tmp_path):
    (tmp_path / "high.toml").write_text("[limits]\nmin_ante = 100\n[pays]\nthree_of_a_kind = 4")
    assert "(ante +$100, call +$800)" in played("dc", "--rules", "high.toml", cwd=tmp_path)


def test_with_no_prizes_there_is_no_coin():
    scene = pressed("j", sitting(Rules(prizes=dict.fromkeys(Rules().prizes, 0))))
    assert not any(word in drawn(scene).lower() for word in ("jackpot", "coin"))
    assert net(pressed("\nff", scene)) == -dollars(10)
