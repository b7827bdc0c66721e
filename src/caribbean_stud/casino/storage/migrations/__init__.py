"""Bringing a database up to this version, and refusing one that is not ours to change."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from caribbean_stud.game.errors import RuleError

_FOLDER = Path(__file__).parent
_LOCK_KEY = 0x0CA51B0


def upgrade(db: Connection, name: str) -> None:
    """Migrate within the caller's transaction, so that it happens wholly or not at all."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        db.execute(select(func.pg_advisory_xact_lock(_LOCK_KEY)))
        if not inspect(db).get_table_names():
            _require_unicode(db, name)
    if not _is_current(db, name):
        from alembic import command  # 10 MB, which most starts never need
        from alembic.config import Config

        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")


def require_current(db: Connection, name: str) -> None:
    if not _is_current(db, name):
        raise RuleError(
            "old_database", f"{name} is empty or from an earlier version. Run serve on it first."
        )


def _require_unicode(db: Connection, name: str) -> None:
    """SQL_ASCII is no encoding at all, and keeps whatever bytes it is given."""
    encoding = db.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise RuleError(
            "bad_database",
            f"{name} is in {encoding}, which cannot hold every name. "
            "Make one with createdb --encoding UTF8 --template template0.",
        )


def _is_current(db: Connection, name: str) -> bool:
    known = sorted(script.name.partition("_")[0] for script in _FOLDER.glob("versions/*.py"))
    tables, revision = inspect(db).get_table_names(), None
    if "alembic_version" in tables:
        revision = db.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is None and tables:
        raise RuleError("bad_database", f"{name} holds another program's data. Choose a new one.")
    if revision not in (None, *known):
        raise RuleError(
            "newer_database",
            f"{name} is from a newer version of caribbean-stud, and was not changed. "
            "Upgrade to open it.",
        )
    return revision == known[-1]
