"""Stores the keys that this laptop has, and the locks that it has seen and cannot open."""

from enum import StrEnum
from typing import NamedTuple

from cardtable.school.storage.database import Database


class StoredKey(NamedTuple):
    class_id: str
    secret: str
    verify_key: str
    public_key: str
    # Only the class's desk has these: the code, and the key locked by the pictures.
    recovery_code: str = ""
    box: str = ""


class LockDecision(StrEnum):
    """What a teacher has decided about another desk's lock. The values are stored."""

    OPEN = ""
    REPLACE = "replace"
    REPLACED = "replaced"


class ForeignLock(NamedTuple):
    """A lock whose key this laptop lacks. The first six fields are those of the message."""

    class_id: str
    public_key: str
    box: str
    name: str
    archived: bool
    desk_name: str
    # For a lock that came in a lesson file: that file's sealed messages, one a line.
    waiting: str = ""
    verdict: str = LockDecision.OPEN


def _storing(table: str, columns: tuple[str, ...]) -> str:
    marks = ", ".join("?" for _ in columns)
    return f"INSERT OR REPLACE INTO {table} ({', '.join(columns)}) VALUES ({marks})"


class KeyStore:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def keys(self) -> dict[str, StoredKey]:
        rows = self._read(f"SELECT {', '.join(StoredKey._fields)} FROM class_keys")
        return {row[0]: StoredKey(*row) for row in rows}

    def store(self, key: StoredKey) -> None:
        self._write(_storing("class_keys", key._fields), key)

    def delete(self, class_id: str) -> None:
        self._write("DELETE FROM class_keys WHERE class_id = ?", [class_id])

    def locks(self) -> dict[str, ForeignLock]:
        query = f"SELECT {', '.join(ForeignLock._fields)} FROM foreign_locks ORDER BY name"
        return {row[0]: ForeignLock(*row) for row in self._read(query)}

    def store_lock(self, lock: ForeignLock) -> None:
        self._write(_storing("foreign_locks", lock._fields), lock)

    def delete_lock(self, class_id: str) -> None:
        self._write("DELETE FROM foreign_locks WHERE class_id = ?", [class_id])
