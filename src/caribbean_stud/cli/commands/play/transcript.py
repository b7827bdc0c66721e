"""The game as lines of text: for a pipe, a screen reader, or a terminal without colour."""

from caribbean_stud.cli.commands.play import words
from caribbean_stud.cli.commands.play.practice import SEAT, Practice, Result
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.cli.printing.console import cards_text, console, net_text
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules


class Transcript:
    """Prints what each scene adds to the one before."""

    def __init__(self) -> None:
        self._last: Scene | None = None

    def show(self, scene: Scene) -> None:
        if scene.typed and console.is_terminal:
            _say("Ante:", scene.typed)  # single keys are not echoed
        if scene.typed or scene.turned is not None or scene == self._last:
            return
        practice, before = scene.practice, self._last.practice if self._last else None
        self._last = scene
        if before is None:
            _say("Caribbean Stud, for play money. The dealer qualifies with ace-king.")
        if practice != before:
            if before and before.round and not practice.round:
                _say_result(practice.results[-1], practice.rules)
            if practice.round and practice.round.discards:
                _say_swap(practice.round)
            elif practice.round:
                _say_deal(practice.round, len(practice.results) + 1)
            else:
                _say_bet(practice)
        if note := words.note(scene):
            _say(note)
        if practice != before:
            _say("  ".join(f"[{key}] {does}" for key, does in scene.choices.items()))


def _say(*parts: object) -> None:
    console.print(*parts, soft_wrap=True)


def _say_bet(practice: Practice) -> None:
    rules, wager = practice.rules, practice.wager
    jackpot = f" Jackpot {rules.money(practice.meter)}, coin {'on' if wager.jackpot else 'off'}."
    _say(
        f"Chips {rules.money(practice.chips)}. Ante {rules.money(wager.ante)}."
        + (jackpot if rules.has_jackpot else "")
        + (f" 5+1 {rules.money(wager.bonus)}." if rules.bonus else "")
    )


def _say_deal(round: Round, number: int) -> None:
    view = round.view(SEAT)
    _say(f"\nRound {number}. Dealer shows", cards_text([view.up_card]))
    _say("You hold", cards_text(view.hand), f"({words.hand_name(view.hand)})")


def _say_swap(round: Round) -> None:
    hand, gone = round.view(SEAT).hand, cards_text(round.discards.values())
    _say("You swap", gone, "and hold", cards_text(hand), f"({words.hand_name(hand)})")


def _say_result(result: Result, rules: Rules) -> None:
    _say("Dealer has", cards_text(result.dealer), f"({words.dealer_name(result.dealer)})")
    net, items = net_text(result.settlement.net, rules), words.items(result, rules)
    _say(words.verdict(result, rules), "Net", net, f"({items})")
    if six := words.six(result):
        _say(six)
