"""The database's tables as they are today. Any change needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
    true,
)

# SQLite can alter only a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)
Serial = BigInteger().with_variant(Integer, "sqlite")
IS_TOP_UP = text("kind = 'top_up'")
"""Spelled out, since a query that binds the kind cannot use the index of top-ups."""

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("code_hash", Text, unique=True),
    Column("access_changes", BigInteger, nullable=False, server_default="0"),  # code or browsers
)

# Those that are signed in.
browsers = Table(
    "browsers",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
)

# Links to move by that have not been used.
links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("table_id", ForeignKey("tables.id")),  # where it leads
    Column("expires_at", Double, nullable=False, index=True),
)

# One row.
casino = Table(
    "casino",
    metadata,
    Column("play_time", Double, nullable=False),
    Column("notes", BigInteger, nullable=False),  # how often that has been written
    Column("ballast", Text, nullable=False),
    # Up to here, a top-up was given even to someone with chips on another table.
    Column("last_unchecked_transfer", BigInteger, nullable=False),
    # Of the servers that are running, or that last were.
    Column("version", Text),
    Column("rules", Text),
)

banks = Table(
    "banks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seed", BigInteger),  # that its meter last had, if known
    Column("rules", Text),  # that it last had, if known
    Column("welcomes", Text, nullable=False, server_default="[]"),  # every starting_chips, as JSON
    Column("opened_at", Double, nullable=False, server_default="0"),
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("balance", BigInteger, nullable=False),
    Column("bank", ForeignKey("banks.id"), nullable=False, server_default="main"),
    Column("holder", Text, index=True),  # of a wallet
    UniqueConstraint("id", "bank"),
    CheckConstraint(
        "balance >= 0 OR id IN ('issuer', 'house', bank || '.issuer', bank || '.house')",
        name="no_overdraft",
    ),
)

transfers = Table(
    "transfers",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("cause", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("target", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Column("bank", Text, nullable=False, server_default="main"),
    # Both ends are in the one bank.
    ForeignKeyConstraint(["source", "bank"], ["accounts.id", "accounts.bank"]),
    ForeignKeyConstraint(["target", "bank"], ["accounts.id", "accounts.bank"]),
    UniqueConstraint("cause", "kind"),
    CheckConstraint("amount > 0", name="positive"),
    Index(None, "target", sqlite_where=IS_TOP_UP, postgresql_where=IS_TOP_UP),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("deadline", Double, index=True),
    Column("state", Text, nullable=False),
    Column("bank", ForeignKey("banks.id"), nullable=False, server_default="main"),
    Column("rules", Text),  # null while it follows the server's
)

# A tournament's tables after its first, whose row is the lock on them all.
further_tables = Table(
    "further_tables",
    metadata,
    Column("first_table_id", ForeignKey("tables.id"), nullable=False, index=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
)

short_codes = Table(
    "short_codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, unique=True),
    Column("made_at", Double, nullable=False),
)

# Who has chips on which table. Its state says so too, but cannot be searched.
bettors = Table(
    "bettors",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    sqlite_with_rowid=False,
)

commands = Table(
    "commands",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("type", Text, nullable=False),
    sqlite_with_rowid=False,
)

rounds = Table(
    "rounds",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("round", BigInteger, primary_key=True),
    Column("at", Double, nullable=False),
    Column("record", Text, nullable=False),
)

# Who played each seat of each round. A computer player has no player_id and no balance.
plays = Table(
    "plays",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("round", BigInteger, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("player_id", ForeignKey("players.id")),
    Column("net", BigInteger, nullable=False),
    Column("balance", BigInteger),
    Column("seen", Boolean, nullable=False, server_default=true()),
    Column("bank", Text, nullable=False, server_default="main"),  # the table's
    ForeignKeyConstraint(["table_id", "round"], ["rounds.table_id", "rounds.round"]),
    UniqueConstraint("table_id", "round", "seat"),
    Index(None, "player_id", "id"),
)

# How each finished tournament ended, with the names as they were then.
results = Table(
    "results",
    metadata,
    Column("id", Text, primary_key=True),
    Column("result", Text, nullable=False),
)

# The rounds that each result was played in.
result_tables = Table(
    "result_tables",
    metadata,
    Column("result_id", ForeignKey("results.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False),
    Column("first_round", BigInteger, nullable=False),
    Column("rounds", Integer, nullable=False),
)
