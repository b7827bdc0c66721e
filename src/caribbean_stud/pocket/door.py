"""What the browser's worker calls: the server's addresses, answered by the same application.

Everything crosses as JSON text. A reply has the `status` and `body` of an answer, with the `state`
and new `rounds` to save if anything has changed. Or it says what must come first: `unread` rounds,
the `worked_out` answers, or more turns at a count that is `under_way`.
"""

import inspect
import json
import re
import time
from collections.abc import Callable, Generator, Mapping
from functools import cache
from typing import Any
from urllib.parse import parse_qsl

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions import QUESTIONS
from caribbean_stud.app.questions.asking import Player, Work
from caribbean_stud.app.questions.typed import FormError, Stakes, Subject, stakes, subject
from caribbean_stud.casino.saved import decode_rules
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES
from caribbean_stud.pocket.books import Pocketbook, Unread
from caribbean_stud.pocket.play import PLAY
from caribbean_stud.pocket.reading import from_text, read
from caribbean_stud.pocket.worked_out import WorkedOut, needs_engine
from caribbean_stud.study.steps import STEP_SECONDS, Count

_ROUTES = {
    **PLAY,
    **{f"GET {address}": question.answer for address, question in QUESTIONS.items()},
}
_signature = cache(inspect.signature)


class Door:
    def __init__(self, rules: str, **options: Any) -> None:
        """`options` are the `Casino`'s."""
        self._rules, self._options = decode_rules(rules), options
        self._worked_out: WorkedOut | None = None
        self._counts: dict[int, Count[Any]] = {}
        self.open(None)

    def open(self, saved: str | None) -> str:
        """Take up the books as they were saved, by this tab or another."""
        try:
            self._books = Pocketbook(self._rules, saved)
        except RuleError as error:
            return _refusal(error)
        self._casino = Casino(self._books, self._rules, **self._options)
        return _reply(status=200)

    def adopt(self, saved: str) -> str:
        """Books from a file. Their next decks are drawn afresh, since those may have been seen."""
        try:
            books = Pocketbook(self._rules, saved)
        except RuleError as error:
            return _refusal(error)
        for table in books.all_tables():
            if not table.bets:
                seed = self._casino.random_bytes(SERVER_SEED_BYTES)
                books.save({}, {table.id: table.but(server_seed=seed)})
        return _reply(status=200, state=books.saved())

    def recall(self, rounds: str) -> str:
        try:
            for key, saved in json.loads(rounds).items():
                self._books.recall(key, saved)
        except RuleError as error:
            return _refusal(error)
        return _reply(status=200)

    def work_out(self, answers: str) -> None:
        self._worked_out = WorkedOut(answers)

    def ask(self, ticket: int, method: str, address: str, body: str) -> str:
        path, _, query = address.removeprefix("/api/").partition("?")
        try:
            route, named = _route(f"{method} {path}")
            texts = dict(parse_qsl(query, keep_blank_values=True)) | named
            found = self._call(route, texts, json.loads(body))
            if isinstance(found, Work):
                return self._begin(ticket, found)
        except Unread as rounds:
            return _reply(unread=rounds.args)
        except RuleError as error:
            return _refusal(error)
        if method == "GET":
            return _reply(status=200, body=found)
        state, rounds_played = self._books.saved(), self._books.take_rounds()
        return _reply(status=200, body=found, state=state, rounds=rounds_played)

    def go_on(self, ticket: int) -> str:
        """One turn at a count, so that a tap meanwhile is answered."""
        count, until = self._counts.pop(ticket), time.monotonic() + STEP_SECONDS
        try:
            while time.monotonic() < until:
                next(count)
        except StopIteration as end:
            return _reply(status=200, body=end.value)
        except RuleError as error:
            return _refusal(error)
        self._counts[ticket] = count
        return _reply(under_way=True)

    def give_up(self, ticket: int) -> None:
        del self._counts[ticket]

    def _begin(self, ticket: int, work: Work[Any]) -> str:
        if needs_engine(work):
            if self._worked_out is None:
                return _reply(worked_out=True)
            work = self._worked_out.instead(work)
        found = work.function(*work.arguments)
        if not isinstance(found, Generator):
            return _reply(status=200, body=found)
        self._counts[ticket] = found
        return _reply(under_way=True)

    def _call(self, route: Callable[..., Any], texts: Mapping[str, str], body: Any) -> Any:
        """Fills its parameters by their types, or else from the address or the body."""
        given: dict[object, Callable[[], object]] = {
            Casino: lambda: self._casino,
            Pocketbook: lambda: self._books,
            Player: self._player,
            Subject: lambda: self._call(subject, texts, body),
            Stakes: lambda: self._call(stakes, texts, body),
        }
        arguments = {}
        for name, each in _signature(route).parameters.items():
            if each.annotation in given:
                arguments[name] = given[each.annotation]()
                continue
            try:
                if name in texts:
                    arguments[name] = from_text(each.annotation, texts[name])
                elif name == "command":
                    arguments[name] = read(each.annotation, body)
                elif name in body or each.default is each.empty:
                    arguments[name] = read(each.annotation, body[name])
            except (ValueError, TypeError, LookupError):
                raise RuleError("bad_request", f"{name}: It is missing, or wrong.") from None
        return route(**arguments)

    def _player(self) -> str:
        if self._books.player is None:
            raise RuleError("no_player", "Nobody has played here yet.")
        return self._books.player


def _route(asked: str) -> tuple[Callable[..., Any], dict[str, str]]:
    for address, route in _ROUTES.items():
        if found := re.fullmatch(_pattern(address), asked):
            return route, found.groupdict()
    raise RuleError("needs_server", "The pocket edition does not have that.")


@cache
def _pattern(address: str) -> str:
    return re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", address)


def _refusal(error: RuleError) -> str:
    fields = {"fields": error.fields} if isinstance(error, FormError) else {}
    body = {"code": error.code, "message": str(error), **fields}
    return _reply(status=401 if error.code == "no_player" else 422, body=body)


def _reply(**parts: object) -> str:
    return json.dumps(parts)
