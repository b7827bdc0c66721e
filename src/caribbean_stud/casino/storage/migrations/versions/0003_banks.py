"""Banks. All that there was belongs to the main one, and its tables follow the server's rules."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def bank() -> sa.Column[str]:
    return sa.Column("bank", sa.Text, nullable=False, server_default="main")


def upgrade() -> None:
    banks = op.create_table(
        "banks", sa.Column("id", sa.Text), sa.PrimaryKeyConstraint("id", name="pk_banks")
    )
    op.bulk_insert(banks, [{"id": "main"}])
    with op.batch_alter_table("accounts") as accounts:
        accounts.add_column(bank())
        accounts.create_foreign_key("fk_accounts_bank", "banks", ["bank"], ["id"])
        accounts.create_unique_constraint("uq_accounts_id", ["id", "bank"])
        accounts.drop_constraint("ck_accounts_no_overdraft", type_="check")
        accounts.create_check_constraint(
            "ck_accounts_no_overdraft",
            "balance >= 0 OR id IN ('issuer', 'house', bank || '.issuer', bank || '.house')",
        )
    with op.batch_alter_table("transfers") as transfers:
        transfers.add_column(bank())
        for end in ("source", "target"):
            name = f"fk_transfers_{end}"
            transfers.drop_constraint(name, type_="foreignkey")
            transfers.create_foreign_key(name, "accounts", [end, "bank"], ["id", "bank"])
    with op.batch_alter_table("tables") as tables:
        tables.add_column(bank())
        tables.add_column(sa.Column("rules", sa.Text))
        tables.create_foreign_key("fk_tables_bank", "banks", ["bank"], ["id"])
    op.add_column("plays", bank())
