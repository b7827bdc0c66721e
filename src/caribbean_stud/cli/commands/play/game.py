"""The game from its first scene to the summary."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from uuid import uuid4

from rich.live import Live

from caribbean_stud.app.practice import Practice, numbered_decks
from caribbean_stud.casino.table.commands import Leave
from caribbean_stud.cli.commands.play import felt, words
from caribbean_stud.cli.commands.play.keys import keyboard
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.cli.commands.play.transcript import Transcript
from caribbean_stud.cli.printing.console import console
from caribbean_stud.game.rules import Rules

_SECONDS_TO_TURN_A_CARD = 0.14


def run(rules: Rules, seed: int) -> None:
    scene = Scene.of(practice := Practice(rules, numbered_decks(seed)))
    with suppress(KeyboardInterrupt), keyboard() as keys, _display() as show:
        show(scene)
        for key in keys:
            if key == "q":
                break
            before, scene = scene, scene.press(key)
            if console.is_interactive:
                _act_out(before, scene, show)
            show(scene)
    held_a_hand = practice.view()["phase"] == "deciding"
    practice.send(Leave(id=uuid4(), type="leave"))
    console.print(words.summary(practice, seed, held_a_hand=held_a_hand))


def _act_out(before: Scene, after: Scene, show: Callable[[Scene], None]) -> None:
    """The dealer turns over card by card, before the chips give the result away."""
    if before.dealt and not after.dealt and after.last:
        for turned in range(4):
            cards = tuple(after.last["dealer"]["cards"][:turned])
            show(replace(before, turned=cards, note=""))
            time.sleep(_SECONDS_TO_TURN_A_CARD)


@contextmanager
def _display() -> Iterator[Callable[[Scene], None]]:
    """A table redrawn in place, or lines of text where there is no colour or no terminal."""
    if console.is_interactive and console.color_system and not console.no_color:
        with Live(console=console, auto_refresh=False) as live:
            yield lambda scene: live.update(felt.draw(scene, console.size), refresh=True)
    else:
        yield Transcript().show
