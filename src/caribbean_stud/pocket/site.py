"""The pocket edition as a static site. Only its two entrances keep their names when it changes."""

import base64
import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules
from caribbean_stud.pocket.sources import packed

BUILT = Path(__file__).with_name("built")
INDEX, SERVICE_WORKER = "index.html", "service-worker.js"
_LISTING = "const SITE = "


@dataclass(frozen=True)
class Site:
    files: dict[str, bytes]
    """In the order to write them, so that no entrance names a file that is not there yet."""
    worked_out: str
    """The name of one more, which is for `work_out` to give."""


def site(rules: Rules) -> Site:
    if not (BUILT / INDEX).exists():
        raise RuleError("not_built", "The pages have not been built. Run `make client`.")
    paths = sorted(path for path in BUILT.rglob("*") if path.is_file())
    files = {path.relative_to(BUILT).as_posix(): path.read_bytes() for path in paths}
    code = packed(rules)
    version = hashlib.sha256(b"".join([code, *files.values()])).hexdigest()[:12]
    index, service_worker = files.pop(INDEX), files.pop(SERVICE_WORKER)
    files[f"python-{version}.bin"], worked_out = code, f"worked-out-{version}.json"
    # A host may add to a page, so the service worker checks a page by its build instead.
    checks = {
        name: "" if name.endswith(".html") else _integrity(file) for name, file in files.items()
    }
    listing = {"version": version, "files": {**checks, worked_out: "", INDEX: ""}}
    files[INDEX] = index.replace(b"$version", version.encode())
    files[SERVICE_WORKER] = f"{_LISTING}{json.dumps(listing)};\n".encode() + service_worker
    return Site(files, worked_out)


def require_room(folder: Path) -> list[str]:
    """A folder must be new, empty or an earlier site's. Returns that site's files."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        first = (folder / SERVICE_WORKER).read_text("utf-8").partition(";\n")[0]
        return list(json.loads(first.removeprefix(_LISTING))["files"])
    if folder.exists() and (folder.is_file() or any(folder.glob("[!.]*"))):
        raise RuleError("file_exists", f"{folder} already holds other files. Name a new folder.")
    return []


def write(site: Site, worked_out: bytes, folder: Path) -> int:
    """Returns its size. Of an earlier site in the folder, only its own files are removed."""
    earlier, files = require_room(folder), {site.worked_out: worked_out, **site.files}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for path in folder.rglob("*"):
        if (name := path.relative_to(folder).as_posix()) in earlier and name not in files:
            path.unlink()
    return sum(map(len, files.values()))


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
