"""Tournaments over several tables, and the short codes that lead to tables."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "further_tables",
        sa.Column("first_table_id", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.PrimaryKeyConstraint("table_id", name="pk_further_tables"),
        _refers("further_tables", "first_table_id", "tables"),
        _refers("further_tables", "table_id", "tables"),
    )
    op.create_index("ix_further_tables_first_table_id", "further_tables", ["first_table_id"])
    op.create_table(
        "short_codes",
        sa.Column("code", sa.Text),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_short_codes"),
        _refers("short_codes", "table_id", "tables"),
        sa.UniqueConstraint("table_id", name="uq_short_codes_table_id"),
    )
    ended = op.get_bind().execute(sa.text("SELECT id, table_id, first_round, result FROM results"))
    rows = [
        {
            "result_id": id,
            "number": 1,
            "table_id": table,
            "first_round": first,
            "rounds": json.loads(result)["played"],
        }
        for id, table, first, result in ended
    ]
    with op.batch_alter_table("results") as results:
        results.drop_column("table_id")
        results.drop_column("first_round")
    result_tables = op.create_table(
        "result_tables",
        sa.Column("result_id", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("first_round", sa.BigInteger, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("result_id", "number", name="pk_result_tables"),
        _refers("result_tables", "result_id", "results"),
        _refers("result_tables", "table_id", "tables"),
    )
    op.bulk_insert(result_tables, rows)


def _refers(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=f"fk_{table}_{column}")
