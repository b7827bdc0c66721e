"""The play clock, which takes up from the last transfer, and the seed that each bank last had."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("banks", sa.Column("seed", sa.BigInteger))
    op.create_table(
        "casino",
        sa.Column("play_time", sa.Double, nullable=False),
        sa.Column("notes", sa.BigInteger, nullable=False),
        sa.Column("ballast", sa.Text, nullable=False),
        sa.Column("last_unchecked_transfer", sa.BigInteger, nullable=False),
    )
    op.execute(
        "INSERT INTO casino SELECT coalesce(max(at), 0), 0, '', coalesce(max(id), 0) FROM transfers"
    )
