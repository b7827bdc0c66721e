"""The part of this package that a browser runs, as one download."""

import ast
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

from caribbean_stud.casino.saved import encode_rules
from caribbean_stud.game.rules import Rules

_PACKAGE = Path(__file__).parents[1]


def packed(rules: Rules) -> bytes:
    """Each file's text by its path, with the house's rules, as JSON compressed by zlib."""
    files = [*_needed("caribbean_stud.pocket.door"), *_PACKAGE.glob("game/presets/*.toml")]
    texts = {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_text("utf-8") for file in files
    }
    return zlib.compress(
        json.dumps({**texts, "rules": encode_rules(rules)}, sort_keys=True).encode(), 9
    )


def _needed(module: str) -> set[Path]:
    """The engine is imported only inside functions, so it is left behind."""
    found, waiting = set[Path](), set(_files(module))
    while waiting:
        found.add(file := waiting.pop())
        for statement in ast.parse(file.read_bytes()).body:
            if isinstance(statement, ast.ImportFrom):
                for name in statement.names:
                    waiting |= set(_files(f"{statement.module}.{name.name}")) - found
    return found


def _files(name: str) -> Iterator[Path]:
    """Of whichever of our packages and modules lie along a dotted name."""
    first, *rest = name.split(".")
    for depth in range(len(rest) + 1) if first == _PACKAGE.name else ():
        path = _PACKAGE.joinpath(*rest[:depth])
        # A folder is listed, since some file systems would take the class Card for card.py.
        for file in (path / "__init__.py", path.with_suffix(".py")):
            if file.is_file() and file in file.parent.iterdir():
                yield file
