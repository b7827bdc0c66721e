"""The first format. Released, so never edited: a change is a new file."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("token_hash", name="uq_players_token_hash"),
    )
    accounts = op.create_table(
        "accounts",
        sa.Column("id", sa.Text),
        sa.Column("balance", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_accounts"),
        sa.CheckConstraint(
            "balance >= 0 OR id IN ('issuer', 'house')", name="ck_accounts_no_overdraft"
        ),
    )
    op.bulk_insert(accounts, [{"id": id, "balance": 0} for id in ("issuer", "house", "jackpot")])
    op.create_table(
        "transfers",
        sa.Column("id", Serial),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("target", sa.Text, nullable=False),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_transfers"),
        sa.ForeignKeyConstraint(["source"], ["accounts.id"], name="fk_transfers_source"),
        sa.ForeignKeyConstraint(["target"], ["accounts.id"], name="fk_transfers_target"),
        sa.UniqueConstraint("cause", "kind", name="uq_transfers_cause"),
        sa.CheckConstraint("amount > 0", name="ck_transfers_positive"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("deadline", sa.Double),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
    )
    op.create_index("ix_tables_deadline", "tables", ["deadline"])
    op.create_table(
        "commands",
        sa.Column("id", sa.Text),
        sa.Column("table_id", sa.Text),
        sa.Column("player_id", sa.Text),
        sa.Column("type", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", "table_id", "player_id", name="pk_commands"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_commands_table_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_commands_player_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rounds",
        sa.Column("table_id", sa.Text),
        sa.Column("round", sa.BigInteger),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "round", name="pk_rounds"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_rounds_table_id"),
    )
    op.create_table(
        "plays",
        sa.Column("id", Serial),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("round", sa.BigInteger, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Text),
        sa.Column("net", sa.BigInteger, nullable=False),
        sa.Column("balance", sa.BigInteger),
        sa.PrimaryKeyConstraint("id", name="pk_plays"),
        sa.ForeignKeyConstraint(
            ["table_id", "round"], ["rounds.table_id", "rounds.round"], name="fk_plays_table_id"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_plays_player_id"),
        sa.UniqueConstraint("table_id", "round", "seat", name="uq_plays_table_id"),
    )
    op.create_index("ix_plays_player_id", "plays", ["player_id", "id"])
