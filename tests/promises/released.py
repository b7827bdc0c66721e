"""What the release e882647 itself wrote, in tests/data/released. None of it is ever regenerated.

One evening under rules.toml, played alike on SQLite (casino.db) and PostgreSQL (casino.sql), by
three guests and a computer. Round 1 had a refund, a time-out and a jackpot prize; after round 2
seat 2 was topped up. In round 3 seat 2 has called, seat 3 has folded, and seat 1 is yet to decide.

answers.json holds the chips, cards and history that each guest was then shown. Its
`balances_after`, and round-3.json, are what the release came to once seat 1 called.
"""

import json
import shutil
from pathlib import Path

import psycopg

FOLDER = Path(__file__).parents[1] / "data/released"


def read(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def restore(database, folder=FOLDER):
    if database.startswith("postgresql"):
        with psycopg.connect(database) as connection:
            connection.execute((folder / "casino.sql").read_text("utf-8"))
    else:
        shutil.copy(folder / "casino.db", database)
