"""Where a database is: as someone gave it, and as it may be shown."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from caribbean_stud.game.errors import RuleError

# A mistyped URL must not become the name of a file, with its password in it.
_MEANT_AS_URL = re.compile(
    r"://|^(postgres(ql)?|sqlite|file)[:+]"
    r"|(^|[\s;])(host(addr)?|server|port|dbname|database|user|password|service)\s*="
    r"|^[^/\\]*(@[^/\\]+|:[0-9]+)/|^:memory:$",
    re.IGNORECASE,
)


def locate(given: str | Path) -> URL:
    """A file's path, or a `sqlite:///` or `postgresql://` URL. No refusal repeats a URL."""
    if isinstance(given, Path) or not _MEANT_AS_URL.search(given):
        return _sqlite(str(given))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise _bad_url() from None
    if url.get_backend_name() == "sqlite" and url.database:
        return _sqlite(url.database)
    # A bare @ in a password pushes the rest of it into parts that are shown.
    misread = "@" in f"{url.host}{url.database}"
    if url.get_backend_name() not in ("postgresql", "postgres") or misread:
        raise _bad_url()
    return url.set(drivername="postgresql+psycopg")


def shown(url: URL) -> str:
    """For messages and logs: never a password."""
    if url.drivername == "sqlite":
        return str(url.database)
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def _sqlite(path: str) -> URL:
    return URL.create("sqlite", database=str(Path(path).expanduser().resolve()))


def _bad_url() -> RuleError:
    return RuleError(
        "bad_database",
        "A database is a file's path or postgresql://user:password@host:port/name. "
        "In a password, write @ as %40 and / as %2F.",
    )
