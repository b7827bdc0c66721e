"""The game as lines of text: for a pipe, a screen reader, or a terminal without colour."""

from caribbean_stud.casino.views.shapes import PastRound, View
from caribbean_stud.cli.commands.play import words
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.cli.printing.console import cards_text, console, net_text
from caribbean_stud.game.cards import BY_NAME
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
        before, self._last = self._last, scene
        moved = not before or (before.view, before.wager) != (scene.view, scene.wager)
        if before is None:
            _say("Caribbean Stud, for play money. The dealer qualifies with ace-king.")
        if before and before.dealt and not scene.dealt and scene.last:
            _say_result(scene.last, scene.rules)
        if moved and scene.dealt:
            _say_hand(scene.view)
        elif moved:
            _say_bet(scene)
        if note := words.note(scene):
            _say(note)
        if moved:
            _say("  ".join(f"[{key}] {does}" for key, does in scene.choices.items()))


def _say(*parts: object) -> None:
    console.print(*parts, soft_wrap=True)


def _say_bet(scene: Scene) -> None:
    rules, wager, meter = scene.rules, scene.wager, scene.view["meter"]
    jackpot = f" Jackpot {rules.money(meter)}, coin {'on' if wager.jackpot else 'off'}."
    _say(
        f"Chips {rules.money(scene.chips)}. Ante {rules.money(wager.ante)}."
        + (jackpot if rules.has_jackpot else "")
        + (f" 5+1 {rules.money(wager.bonus)}." if rules.bonus else "")
    )


def _say_hand(view: View) -> None:
    hand = words.held(view["you"]["cards"])
    holding = cards_text(hand), f"({words.hand_name(hand)})"
    if swap := view["you"]["swap"]:
        _say("You swap", cards_text([BY_NAME[swap["discarded"]]]), "and hold", *holding)
        return
    up = cards_text(BY_NAME[name] for name in view["dealer"]["cards"])
    _say(f"\nRound {view['round']}. Dealer shows", up)
    _say("You hold", *holding)


def _say_result(past: PastRound, rules: Rules) -> None:
    dealer = words.held(past["dealer"]["cards"])
    _say("Dealer has", cards_text(dealer), f"({words.dealer_name(dealer)})")
    net, items = net_text(past["net"], rules), words.items(past, rules)
    _say(words.verdict(past, rules), "Net", net, f"({items})")
    if six := words.six(past):
        _say(six)
