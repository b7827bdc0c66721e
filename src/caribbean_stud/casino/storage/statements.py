"""The statements that every command runs. SQLAlchemy writes each once, and the driver runs it.

Run by SQLAlchemy, they would cost several times what they cost the database.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import ClauseElement, ColumnElement, Connection, Table, bindparam, insert
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class Statement:
    """Its values are given by name, and must be ones that a driver takes as they are."""

    def __init__(self, query: ClauseElement) -> None:
        self._query = query
        self._written: dict[str, tuple[str, Mapping[str, Any]]] = {}

    def rows(self, db: Connection, **values: object) -> list[Any]:
        (sql, constants), cursor = self._sql(db), db.connection.cursor()
        db.dialect.do_execute(cursor, sql, {**constants, **values})
        return list(cursor.fetchall())

    def rows_for(self, db: Connection, ids: Iterable[str]) -> list[Any]:
        """Of a query that says `among_ids`."""
        listed = list(ids)
        return self.rows(db, ids=orjson.dumps(listed).decode()) if listed else []

    def write(self, db: Connection, rows: Sequence[Mapping[str, object]]) -> None:
        """Run it once for each."""
        if rows:
            db.dialect.do_executemany(db.connection.cursor(), self._sql(db)[0], rows)

    def _sql(self, db: Connection) -> tuple[str, Mapping[str, Any]]:
        if db.dialect.name not in self._written:
            compiled = self._query.compile(dialect=db.dialect)
            self._written[db.dialect.name] = str(compiled), compiled.params
        return self._written[db.dialect.name]


def inserting(table: Table) -> Statement:
    """It takes a value for every column but a serial number."""
    given = (column for column in table.c if column is not table.autoincrement_column)
    return Statement(insert(table).inline().values({c.name: bindparam(c.name) for c in given}))


class _Among(FunctionElement[bool]):
    inherit_cache = True


def among_ids(column: ColumnElement[str]) -> ColumnElement[bool]:
    """`column IN (…)`, in the same words for any number of ids."""
    return _Among(column, bindparam("ids"))


@compiles(_Among)
def _among_as_sql(among: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(part, **options) for part in among.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({ids}))"
    return f"{column} = ANY(ARRAY(SELECT json_array_elements_text({ids}::json)))"
