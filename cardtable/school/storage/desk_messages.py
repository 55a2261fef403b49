"""Stores the newest message of each kind that a class's desk has sent, as text."""

from typing import NamedTuple

from cardtable.school.storage.database import Database

_STORE = """INSERT INTO orders (class_id, kind, counter, desk, digest, body)
    VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET counter = excluded.counter,
    desk = excluded.desk, digest = excluded.digest, body = excluded.body"""


class Held(NamedTuple):
    """Says which message of a kind this laptop holds."""

    counter: int = 0
    desk: str = ""
    digest: str = ""
    # The highest counter that has been seen from another desk, and not taken.
    rival: int = 0


class DeskMessageStore:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def laptop_id(self) -> str:
        return next((str(id) for (id,) in self._read("SELECT id FROM this_laptop")), "0" * 16)

    def held(self, class_id: str, kind: str) -> Held:
        query = "SELECT counter, desk, digest, rival FROM orders WHERE class_id = ? AND kind = ?"
        return next((Held(*row) for row in self._read(query, [class_id, kind])), Held())

    def body(self, class_id: str, kind: str) -> bytes:
        query = "SELECT CAST(body AS BLOB) FROM orders WHERE class_id = ? AND kind = ?"
        return next((body for (body,) in self._read(query, [class_id, kind])), b"")

    def store(self, class_id: str, kind: str, held: Held, body: str) -> None:
        self._write(_STORE, [class_id, kind, held.counter, held.desk, held.digest, body])

    def note_rival(self, class_id: str, kind: str, counter: int) -> None:
        noting = "UPDATE orders SET rival = ? WHERE class_id = ? AND kind = ?"
        self._write(noting, [counter, class_id, kind])

    def has_newer_rival(self, class_id: str) -> bool:
        query = "SELECT 1 FROM orders WHERE class_id = ? AND rival >= counter"
        return bool(self._read(query, [class_id]))
