"""Stores the newest message of each kind that a class's desk has sent, in the table `orders`."""

from typing import NamedTuple

from cardtable.school.storage.database import Database

_STORE = """INSERT INTO orders (class_id, kind, counter, desk, digest, signature, body)
    VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET counter = excluded.counter,
    desk = excluded.desk, digest = excluded.digest, signature = excluded.signature,
    body = excluded.body"""


class MessageVersion(NamedTuple):
    """Says which message of a kind this laptop holds."""

    counter: int = 0
    desk: str = ""
    digest: str = ""
    signature: str = ""


class RosterEntry(NamedTuple):
    """Says when one pupil of a roster last changed. At the desk, `state` sums up how they stood."""

    changed: int
    state: str = ""


class DeskMessageStore:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def laptop_id(self) -> str:
        return next((str(id) for (id,) in self._read("SELECT id FROM this_laptop")), "0" * 16)

    def held(self, class_id: str, kind: str) -> MessageVersion:
        columns = ", ".join(MessageVersion._fields)
        query = f"SELECT {columns} FROM orders WHERE class_id = ? AND kind = ?"
        return next(
            (MessageVersion(*row) for row in self._read(query, [class_id, kind])), MessageVersion()
        )

    def body(self, class_id: str, kind: str) -> bytes:
        query = "SELECT CAST(body AS BLOB) FROM orders WHERE class_id = ? AND kind = ?"
        return next((body for (body,) in self._read(query, [class_id, kind])), b"")

    def signed(self, class_id: str) -> dict[str, tuple[str, str]]:
        """Gives the text and signature of each kind, the roster first."""
        query = """SELECT kind, body, signature FROM orders
            WHERE class_id = ? AND signature != '' AND body != '' ORDER BY kind != 'roster', kind"""
        return {kind: (body, signature) for kind, body, signature in self._read(query, [class_id])}

    def store(self, class_id: str, kind: str, held: MessageVersion, body: str) -> None:
        self._write(_STORE, [class_id, kind, *held, body])

    def unsign(self, class_id: str) -> None:
        """What was said before the class had its present key yields to anything signed with it."""
        unsigning = """UPDATE orders SET counter = 0, desk = '', digest = '', signature = ''
            WHERE class_id = ?"""
        self._write(unsigning, [class_id])
        self._write("DELETE FROM roster_entries WHERE class_id = ?", [class_id])

    def entries(self, class_id: str) -> dict[str, RosterEntry]:
        query = "SELECT pupil, changed, state FROM roster_entries WHERE class_id = ? ORDER BY pupil"
        return {pupil: RosterEntry(*rest) for pupil, *rest in self._read(query, [class_id])}

    def store_entry(self, class_id: str, pupil: str, entry: RosterEntry) -> None:
        storing = """INSERT OR REPLACE INTO roster_entries (class_id, pupil, changed, state)
            VALUES (?, ?, ?, ?)"""
        self._write(storing, [class_id, pupil, *entry])
