"""Bringing a database up to this version, and refusing one that is not ours to change."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from caribbean_stud.game.errors import RuleError

_FOLDER = Path(__file__).parent
_KNOWN = sorted(script.name.partition("_")[0] for script in _FOLDER.glob("versions/*.py"))

LATEST = _KNOWN[-1]


def revision(db: Connection, name: str) -> str | None:
    """The last migration that it has had, or None if it is empty."""
    tables, found = inspect(db).get_table_names(), None
    if "alembic_version" in tables:
        found = db.scalar(text("SELECT version_num FROM alembic_version"))
    if found is None and tables:
        raise RuleError("bad_database", f"{name} holds another program's data.")
    if found not in (None, *_KNOWN):
        raise RuleError(
            "newer_database",
            f"{name} is from a newer version of caribbean-stud, and was not changed. "
            "Upgrade to open it.",
        )
    return found


def upgrade(db: Connection, name: str, to: str = LATEST) -> None:
    """Migrate within the caller's transaction, so that it happens wholly or not at all."""
    from alembic import command  # 10 MB, which most starts never need
    from alembic.config import Config

    if db.dialect.name == "postgresql" and not inspect(db).get_table_names():
        _require_unicode(db, name)
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, to)


def _require_unicode(db: Connection, name: str) -> None:
    """SQL_ASCII is no encoding at all, and keeps whatever bytes it is given."""
    encoding = db.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise RuleError(
            "bad_database",
            f"{name} is in {encoding}, which cannot hold every name. "
            "Make one with createdb --encoding UTF8 --template template0.",
        )
