"""What someone who was away needs: where their chips lie, and which results they have not seen."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("plays", sa.Column("seen", sa.Boolean, nullable=False, server_default=sa.true()))
    top_ups = sa.text("kind = 'top_up'")
    op.create_index(
        "ix_transfers_target",
        "transfers",
        ["target"],
        sqlite_where=top_ups,
        postgresql_where=top_ups,
    )
    bettors = op.create_table(
        "bettors",
        sa.Column("player_id", sa.Text),
        sa.Column("table_id", sa.Text),
        sa.PrimaryKeyConstraint("player_id", "table_id", name="pk_bettors"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_bettors_player_id"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_bettors_table_id"),
        sqlite_with_rowid=False,
    )
    in_play = sa.text(
        "SELECT tables.id, state FROM tables "
        "JOIN accounts ON accounts.id = 'escrow:' || tables.id WHERE balance > 0"
    )
    op.bulk_insert(
        bettors,
        [
            {"player_id": player, "table_id": table}
            for table, state in op.get_bind().execute(in_play).all()
            for player in {stake[0] for stake in json.loads(state)["stakes"].values()}
            if player != "computer"
        ],
    )
