"""The client as `scripts/bundle.py` built it. It is held in memory, so it is all of one build."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from caribbean_stud.game.errors import RuleError

BUILT = Path(__file__).with_name("built")
_IN_CHECKOUT = (Path(__file__).parents[3] / "client/boot").is_dir()


@dataclass(frozen=True)
class Bundle:
    build: str
    """A name for this version of the pages, by which an open one knows that it is out of date."""
    boot: str
    """The hash of the script that is inline in every page."""
    pages: dict[str, str]
    """The HTML for each path, with `$build`, `$site` and `{id}` still to fill in."""
    files: dict[str, bytes]
    """What is under `/static/`, with a compressed twin, NAME.gz, where that helps."""
    written: int


@cache
def bundle() -> Bundle:
    if not (written := _written()):
        raise RuleError("not_built", "The pages have not been built. Run `make client`.")
    static = BUILT / "static"
    files = {file.relative_to(static).as_posix(): file.read_bytes() for file in static.rglob("*.*")}
    return Bundle(
        **json.loads((BUILT / "manifest.json").read_bytes()), files=files, written=written
    )


def notice_rebuild() -> None:
    """In a checkout, `make client` shows with no restart. An installed server keeps its own."""
    if _IN_CHECKOUT and _written() not in (0, bundle().written):
        bundle.cache_clear()


def _written() -> int:
    manifest = BUILT / "manifest.json"
    return manifest.stat().st_mtime_ns if manifest.exists() else 0
