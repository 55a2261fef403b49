"""Stores settings: a row of JSON for each owner and name, so that a bad one harms no other."""

from typing import NamedTuple

from cardtable.field_types import LARGEST_NUMBER
from cardtable.school.storage.database import Database

# Another laptop may have sent the largest counter, and a profile with a larger one is refused.
_CHOOSE = f"""INSERT OR REPLACE INTO settings (owner, name, value, counter)
    SELECT ?1, ?2, ?3, min(coalesce(max(counter), 0) + 1, {LARGEST_NUMBER})
    FROM settings WHERE owner = ?1"""
_MERGE = """INSERT INTO settings (owner, name, counter, value) VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET counter = ?3, value = ?4 WHERE (?3, ?4) > (counter, value)"""


class StoredSetting(NamedTuple):
    # Tells which of two laptops has a pupil's newer choice.
    counter: int
    value: str


class SettingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, owner: str) -> dict[str, StoredSetting]:
        query = "SELECT name, counter, value FROM settings WHERE owner = ?"
        return {name: StoredSetting(*rest) for name, *rest in self._database.read(query, [owner])}

    def value(self, owner: str, name: str) -> str | None:
        query = "SELECT value FROM settings WHERE owner = ? AND name = ?"
        return next((str(value) for (value,) in self._database.read(query, [owner, name])), None)

    def starting_with(self, prefix: str, *, but: str = "#") -> list[tuple[str, str, str]]:
        """The owner, name and value of each such setting, except those of the owner `but`."""
        query = "SELECT owner, name, value FROM settings WHERE name LIKE ? || '%' AND owner != ?"
        return self._database.read(query, [prefix, but])

    def choose(self, owner: str, name: str, value: str) -> None:
        """Store a choice made on this laptop, which is newer than all the owner's others."""
        self._database.write(_CHOOSE, [owner, name, value])

    def merge(self, owner: str, name: str, counter: int, value: str) -> None:
        """Store a choice made on another laptop, unless the one here is newer."""
        self._database.write(_MERGE, [owner, name, counter, value])

    def put(self, owner: str, name: str, value: str) -> None:
        """Store a value that stays on this laptop, and so needs no counter."""
        storing = "INSERT OR REPLACE INTO settings (owner, name, value) VALUES (?, ?, ?)"
        self._database.write(storing, [owner, name, value])

    def move(self, name: str, source: str, target: str) -> None:
        """If the target has that setting already, it stands."""
        moving = "UPDATE OR IGNORE settings SET owner = ? WHERE owner = ? AND name = ?"
        with self._database.transaction():
            self._database.write(moving, [target, source, name])
            self.delete(source, name)

    def delete(self, owner: str, name: str) -> None:
        self._database.write("DELETE FROM settings WHERE owner = ? AND name = ?", [owner, name])

    def delete_unmatched(self, owner: str) -> None:
        """Delete each of the owner's rows whose name no other owner has."""
        deleting = """DELETE FROM settings WHERE owner = ?1
            AND name NOT IN (SELECT name FROM settings WHERE owner != ?1)"""
        self._database.write(deleting, [owner])
