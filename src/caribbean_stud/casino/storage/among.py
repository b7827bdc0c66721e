"""`column IN (…)` as one statement for a list of any length.

SQLAlchemy's own is written afresh at each use, and PostgreSQL must then plan it afresh.
"""

from typing import Any

from sqlalchemy import ARRAY, JSON, ColumnElement, Text, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

_IDS = bindparam("ids", type_=ARRAY(Text).with_variant(JSON, "sqlite"))


class _Among(FunctionElement[bool]):
    inherit_cache = True


def among_ids(column: ColumnElement[str]) -> ColumnElement[bool]:
    """For a statement that is run with `{"ids": [...]}`."""
    return _Among(column, _IDS)


@compiles(_Among)
def _as_sql(among: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(part, **options) for part in among.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({ids}))"
    return f"{column} = ANY({ids})"
