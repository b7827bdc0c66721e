"""Players' lasting codes, a first browser that can be signed out, and what servers agree on."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("INSERT INTO browsers (token_hash, player_id) SELECT token_hash, id FROM players")
    op.create_index("ix_browsers_player_id", "browsers", ["player_id"])
    with op.batch_alter_table("players") as players:
        players.drop_constraint("uq_players_token_hash", type_="unique")
        players.drop_column("token_hash")
        players.add_column(sa.Column("code_hash", sa.Text))
        players.add_column(
            sa.Column("access_changes", sa.BigInteger, nullable=False, server_default="0")
        )
        players.create_unique_constraint("uq_players_code_hash", ["code_hash"])
    op.add_column("casino", sa.Column("version", sa.Text))
    op.add_column("casino", sa.Column("rules", sa.Text))
