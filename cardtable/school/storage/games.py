"""Stores the record of every game, as text."""

import json
from collections.abc import Iterable

from cardtable.school.storage.database import Database

UNFINISHED_KEPT = 20

# A game belongs to the pupil who began it, and to any other whom its record names.
_NEWEST = """FROM games WHERE finished = 0 AND (owner = ?1 OR ?1 != '' AND instr(record, ?1))
    ORDER BY sequence DESC LIMIT ?2"""
_STORE = """INSERT OR REPLACE INTO games (key, owner, finished, saved_at, record)
    SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (  -- a pupil may be deleted in mid-game
        SELECT 1 FROM deleted_pupils
        WHERE merged_into = '' AND id IN (SELECT value FROM json_each(?6))
    )"""
_PRUNE = f"DELETE FROM games WHERE sequence IN (SELECT sequence {_NEWEST} OFFSET ?3)"


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def store(
        self, key: str, owner: str, finished: bool, at: float, record: str, pupils: Iterable[object]
    ) -> None:
        """The owner's oldest unfinished games make way for it."""
        people = json.dumps([owner, *pupils])
        with self._database.transaction():
            self._database.write(_STORE, [key, owner, finished, at, record, people])
            self._database.write(_PRUNE, [owner, -1, UNFINISHED_KEPT])

    def unfinished(self, owner: str) -> list[tuple[str, bytes, float]]:
        """The key, record and time of saving of each, newest first."""
        query = f"SELECT key, CAST(record AS BLOB), saved_at {_NEWEST}"
        return self._database.read(query, [owner, UNFINISHED_KEPT])

    def has_any(self, owner: str) -> bool:
        return bool(self._database.read("SELECT 1 FROM games WHERE owner = ? LIMIT 1", [owner]))

    def replace_record(self, key: str, record: str) -> None:
        self._database.write("UPDATE games SET record = ? WHERE key = ?", [record, key])

    def move(self, source: str, target: str) -> None:
        self._database.write("UPDATE games SET owner = ? WHERE owner = ?", [target, source])

    def delete(self, key: str) -> None:
        self._database.write("DELETE FROM games WHERE key = ?", [key])
