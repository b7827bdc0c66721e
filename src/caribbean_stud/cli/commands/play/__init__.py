"""`caribbean-stud play`: a solo practice game.

`practice` holds the chips and the cards, and `scene` says what each of the `keys` does to them.
A scene is shown by `felt` or `transcript`, in the same `words`.
"""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Annotated

import typer
from rich.live import Live

from caribbean_stud.cli.commands.play import felt, words
from caribbean_stud.cli.commands.play.keys import keyboard
from caribbean_stud.cli.commands.play.practice import Practice
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.cli.commands.play.transcript import Transcript
from caribbean_stud.cli.options import RulesOption, load_rules
from caribbean_stud.cli.printing.console import console

_SECONDS_TO_TURN_A_CARD = 0.14


def play(
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Deal the same cards as last time with N.")
    ] = None,
    rules_file: RulesOption = None,
) -> None:
    """Practise alone in the terminal, with a hint on a key."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    scene = Scene(Practice.start(load_rules(rules_file), seed))
    with suppress(KeyboardInterrupt), keyboard() as keys, _display() as show:
        show(scene)
        for key in keys:
            if key == "q":
                break
            before, scene = scene, scene.press(key)
            if console.is_interactive:
                _act_out(before, scene, show)
            show(scene)
            if scene.thinking:
                scene = scene.with_hint()
                show(scene)
    console.print(words.summary(scene.practice))


def _act_out(before: Scene, after: Scene, show: Callable[[Scene], None]) -> None:
    """The dealer turns over card by card, before the chips give the result away."""
    if before.practice.round and not after.practice.round:
        for turned in range(4):
            show(replace(before, turned=turned, note=""))
            time.sleep(_SECONDS_TO_TURN_A_CARD)


@contextmanager
def _display() -> Iterator[Callable[[Scene], None]]:
    """A table redrawn in place, or lines of text where there is no colour or no terminal."""
    if console.is_interactive and console.color_system and not console.no_color:
        with Live(console=console, auto_refresh=False) as live:
            yield lambda scene: live.update(felt.draw(scene, console.size), refresh=True)
    else:
        yield Transcript().show
