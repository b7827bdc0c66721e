"""Every way of saying no, as a status and `{"code": …, "message": …}`."""

import logging
import math
from http import HTTPStatus

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from caribbean_stud.app.questions.typed import FormError
from caribbean_stud.casino.storage.database import Unavailable
from caribbean_stud.game.errors import RuleError
from caribbean_stud.server.guards.headers import own_headers
from caribbean_stud.server.guards.limits import TooMany
from caribbean_stud.server.responses import answer

log = logging.getLogger("caribbean_stud")

# Any other code is 422: the request itself is wrong, whatever the state of the table.
_CODES = {
    401: "no_player",
    403: "foreign_origin foreign_host not_host removed coach_off not_your_round",
    404: "no_such_table no_such_round no_such_tournament no_such_result bad_link bad_code",
    408: "request_timeout",
    409: (
        "wrong_round table_full seat_taken already_seated not_seated betting_closed already_bet "
        "not_dealt not_in_round already_decided insufficient_funds not_broke still_playing "
        "no_bot id_reused undecided no_swap already_swapped not_held "
        "seat_empty no_person wrong_person cannot_remove paused not_paused no_tournament "
        "not_started tournament_running tournament_over nobody_seated must_play "
        "no_top_ups out_of_tournament not_away not_removed door_closed other_tables"
    ),
    413: "body_too_large",
    414: "address_too_long",
    431: "headers_too_large",
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}


def refusal(error: RuleError) -> Response:
    if isinstance(error, Unavailable):
        log.warning("%s", error)  # where the database is concerns only whoever runs it
        message = "The database is not answering. Send the same request again shortly."
        return _refuse(503, error.code, message, {"Retry-After": "1"})
    if isinstance(error, FormError):
        return answer({"code": error.code, "message": str(error), "fields": error.fields}, 422)
    if isinstance(error, TooMany):
        return _refuse(429, error.code, str(error), {"Retry-After": str(math.ceil(error.wait))})
    return _refuse(_STATUS.get(error.code, 422), error.code, str(error))


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(RuleError)
    async def by_the_rules(_: HTTPConnection, error: RuleError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: HTTPConnection, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = "body" if first["type"] == "json_invalid" else first["loc"][-1]
        return _refuse(422, "bad_request", f"{field}: {first['msg']}"[:300])

    @app.exception_handler(HTTPException)
    async def by_http(_: HTTPConnection, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).name.lower()
        return _refuse(error.status_code, code, error.detail, dict(error.headers or {}))

    @app.exception_handler(Exception)
    async def by_our_fault(_: HTTPConnection, error: Exception) -> Response:
        failure = _refuse(500, "server_error", "The server failed. Its log says why.")
        failure.raw_headers += own_headers(kept=False)  # it is sent from outside the guard
        return failure


def _refuse(
    status: int, code: str, message: str, headers: dict[str, str] | None = None
) -> Response:
    # Half of a surrogate pair can arrive in JSON, but few programs could print it.
    text = message.encode(errors="backslashreplace").decode()
    return answer({"code": code, "message": text}, status, headers)
