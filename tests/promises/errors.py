"""Every error code, with the status that a real server gives it if it comes up in a request."""

import ast
import inspect
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import Mock

import httpx2
import pytest

import caribbean_stud
from caribbean_stud import RuleError, odds
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.storage.database import Unavailable
from tests.support import serving


def lines():
    with (
        TemporaryDirectory() as folder,
        closing(HostedCasino(Path(folder) / "casino.db")) as casino,
        serving(casino) as url,
        httpx2.Client(base_url=url, trust_env=False, timeout=60) as http,
    ):
        answers = [http.get("/api/nothing"), http.put("/api/me"), http.post("/api/players", json=1)]
        for error in (*written(), *composed(), ZeroDivisionError("a fault, on purpose")):
            casino.look = Mock(side_effect=error)
            answers.append(http.get("/api/tables/any"))
    for answer in answers:
        code = answer.json()["code"]
        yield f"error {code}"
        yield f"error {code}: {answer.status_code}"


def family(kind):
    yield kind
    for child in kind.__subclasses__():
        yield from family(child)


def written():
    """The errors whose codes stand in any source file: raised, limits, or in a REFUSALS dict."""
    kinds = {kind.__name__: kind for kind in family(RuleError)}
    for file in Path(caribbean_stud.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(code)), *_]) if name in kinds:
                    yield example(kinds[name], code)
                case ast.Call(ast.Name("Rate" | "Capacity"), [ast.Constant(str(what)), *_]):
                    yield example(kinds["TooMany"], f"too_many_{what}")
                case ast.Assign([ast.Name(name)], ast.Dict(keys)) if name.endswith("REFUSALS"):
                    yield from (example(RuleError, key.value) for key in keys)


def example(kind, code):
    waits = "wait" in inspect.signature(kind).parameters
    return kind(code, "No.", wait=1) if waits else kind(code, "No.")


def composed():
    """The errors whose codes are made from the name of a bad argument, or by a class."""
    yield Unavailable("casino.db", "No.")
    for name in ("rounds", "seats", "workers", "seed"):
        yield raised(odds.simulate, {name: -1})
    trip = {"bankroll": 50_000, "hands": 1, "trips": 1}
    for name in trip:
        yield raised(odds.simulate_trip, {**trip, name: -1})


def raised(function, arguments):
    with pytest.raises(RuleError) as refusal:
        function(**arguments)
    return refusal.value
