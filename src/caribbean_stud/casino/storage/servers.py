"""The servers that share a database agree on their version and their rules.

The database holds the terms. On PostgreSQL each of a server's connections holds a shared lock, and
the terms change only under that lock held alone. A file has one server, so it needs neither.
"""

from importlib.metadata import version
from typing import Any

from sqlalchemy import Connection, Engine, event, func, select, text, update

from caribbean_stud.casino.saved import decode_rules, encode_rules
from caribbean_stud.casino.storage.schema import casino
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.changes import changes
from caribbean_stud.game.rules import STANDARD, Rules

_STARTING, _RUNNING = 0x0CA51B0, 0x0CA51B1
_VERSION = version("caribbean-stud")
# Servers before 1.2 hold no lock, but each has a connection that does nothing else than this.
_UNLOCKED = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND query = 'LISTEN caribbean_stud_tables'"
)


class Superseded(Exception):
    """While this server had lost the database, one with other terms started."""


def alone(db: Connection) -> bool:
    """Whether no server is running. If so, none can start until this transaction ends."""
    if db.dialect.name != "postgresql":
        return True
    for limit in ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout"):
        db.exec_driver_sql(f"SET LOCAL {limit} = 0")  # a migration takes as long as it takes
    db.execute(select(func.pg_advisory_xact_lock(_STARTING)))
    return bool(db.scalar(select(func.pg_try_advisory_xact_lock(_RUNNING)))) and not db.scalar(
        _UNLOCKED
    )


def join(db: Connection, rules: Rules, name: str) -> list[str]:
    """Set the terms, or agree with those of the running servers. Returns the rules that change."""
    first = alone(db)
    their_version, stored = db.execute(select(casino.c.version, casino.c.rules)).one()
    changed = changes(decode_rules(stored), rules) if stored else []
    if first:
        db.execute(update(casino).values(version=_VERSION, rules=encode_rules(rules)))
    elif their_version != _VERSION:
        raise other_version(name, f"version {their_version}")
    elif changed:
        raise RuleError(
            "other_rules",
            f"Another server is running on {name}, and this one would change its rules: "
            f"{'; '.join(changed)}. Give the same --rules, or stop every server first.",
        )
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_lock_shared(_RUNNING)))
    return changed


def rules(db: Connection) -> Rules:
    """Those of the servers that are running, or that last were."""
    stored = db.scalar(select(casino.c.rules))
    return decode_rules(stored) if stored else STANDARD


def other_version(name: str, theirs: str) -> RuleError:
    return RuleError(
        "other_version",
        f"A server of {theirs} is running on {name}, and this is version {_VERSION}. "
        "Stop every server first.",
    )


def hold_to(engine: Engine, rules: Rules) -> None:
    """Have each new connection take the lock, and see that the terms are still ours."""

    @event.listens_for(engine, "connect")
    def check(connection: Any, _: object) -> None:
        connection.execute(f"SELECT pg_advisory_lock_shared({_RUNNING})")
        connection.commit()
        terms = connection.execute("SELECT version, rules FROM casino").fetchone()
        connection.commit()
        if terms != (_VERSION, encode_rules(rules)):
            connection.close()
            raise Superseded("another server has since set other rules, or upgraded it")
