"""Turning a casino back need not turn back who may act as its players."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

_CARRY_OVER = """
BEGIN;
CREATE TEMP TABLE later AS SELECT theirs.* FROM replaced.players AS theirs
    JOIN main.players AS ours USING (id) WHERE theirs.access_changes > ours.access_changes;
DELETE FROM main.browsers WHERE player_id IN (SELECT id FROM later);
INSERT INTO main.browsers SELECT * FROM replaced.browsers WHERE player_id IN (SELECT id FROM later);
UPDATE main.players SET (code_hash, access_changes) = (
    SELECT code_hash, access_changes FROM later WHERE later.id = players.id
) WHERE id IN (SELECT id FROM later);
COMMIT;
"""


def carry_over(replaced: Path, restored: Path) -> None:
    """Take the browsers and codes that are newer than the backup's, if they can still be read."""
    with (
        closing(sqlite3.connect(restored.as_uri(), uri=True)) as db,
        suppress(sqlite3.DatabaseError),
    ):
        db.execute("ATTACH ? AS replaced", [f"{replaced.as_uri()}?mode=ro"])
        db.executescript(_CARRY_OVER)
