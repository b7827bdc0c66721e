"""The short code that each table was last given."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from caribbean_stud.casino.storage.schema import short_codes


class ShortCode(NamedTuple):
    code: str
    table: str
    made_at: float


def find(db: Connection, code: str) -> ShortCode | None:
    # Not every database can look for any text.
    return _where(db, short_codes.c.code == code) if code.isascii() else None


def of_table(db: Connection, table: str) -> ShortCode | None:
    return _where(db, short_codes.c.table_id == table)


def put(db: Connection, code: ShortCode) -> None:
    db.execute(delete(short_codes).where(short_codes.c.table_id == code.table))
    db.execute(insert(short_codes).values(code))


def _where(db: Connection, condition: ColumnElement[bool]) -> ShortCode | None:
    row = db.execute(select(short_codes).where(condition)).first()
    return ShortCode(*row) if row else None
