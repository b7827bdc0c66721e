"""Each bank's rules, and each wallet's holder. Every welcome so far was of $1,000."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("banks", sa.Column("rules", sa.Text))
    op.add_column("banks", sa.Column("welcomes", sa.Text, nullable=False, server_default="[]"))
    op.add_column("banks", sa.Column("opened_at", sa.Double, nullable=False, server_default="0"))
    op.execute("UPDATE banks SET welcomes = '[100000]'")
    op.add_column("accounts", sa.Column("holder", sa.Text))
    op.execute("UPDATE accounts SET holder = substr(id, 8) WHERE substr(id, 1, 7) = 'wallet:'")
    op.create_index("ix_accounts_holder", "accounts", ["holder"])
