"""Keeps deleted pupils and classes for 30 days, apart from all other data, to be brought back."""

import json
import math
import time
from typing import Any, NamedTuple

from cardtable.school.dates import DAY, day_of
from cardtable.school.storage.database import Database

DAYS_KEPT = 30

# By table: its columns' names, and then its rows.
_Rows = dict[str, list[list[Any]]]

_OF_A_PUPIL = {
    "pupils": "id = ?1",
    "strangers": "id = ?1",
    "settings": "owner = ?1",
    "games": "owner = ?1 OR instr(record, ?1)",
    "results": "pupil = ?1",
    "questions": "pupil = ?1",
    # The other ids that they go by, such as the one in their homework.
    "deleted_pupils": "merged_into = ?1",
}
_OF_A_CLASS = {"given": "class_id = ?1"}
# These can name a second child.
_SHARED = ("games", "settings")
# A backup may have restored a deleted class's lessons already.
_DELETE_REPEATED_LESSONS = """DELETE FROM given WHERE class_id = ?1 AND sequence NOT IN (
    SELECT max(sequence) FROM given WHERE class_id = ?1
    GROUP BY iif(json_valid(body), json_extract(body, '$.id'), sequence))"""


class DeletedEntry(NamedTuple):
    """A pupil or a whole class that can still be brought back."""

    id: str
    name: str
    # Empty for a family's child.
    class_id: str
    with_class: bool
    deleted_at: float

    @property
    def is_class(self) -> bool:
        return self.id == self.class_id

    @property
    def days_left(self) -> int:
        return min(DAYS_KEPT, math.ceil(DAYS_KEPT - (time.time() - self.deleted_at) / DAY))


_COLUMNS = ", ".join(DeletedEntry._fields)


class RecentlyDeleted:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[DeletedEntry]:
        """Newest first, and a class before its pupils."""
        return [each for each in self._stored() if each.days_left > 0]

    def _stored(self) -> list[DeletedEntry]:
        query = f"""SELECT {_COLUMNS} FROM recently_deleted
            ORDER BY deleted_at DESC, id != class_id, name"""
        return [DeletedEntry(*row) for row in self._database.read(query)]

    def keep(self, deleted: DeletedEntry) -> None:
        """Copy the rows of a pupil or class that is about to be deleted."""
        rows: _Rows = {}
        for table, condition in (_OF_A_CLASS if deleted.is_class else _OF_A_PUPIL).items():
            columns = self._columns(table)
            query = f"SELECT {', '.join(columns)} FROM {table} WHERE {condition}"
            rows[table] = [columns, *self._database.read(query, [deleted.id])]
        keeping = f"""INSERT OR REPLACE INTO recently_deleted ({_COLUMNS}, rows)
            VALUES (?, ?, ?, ?, ?, ?)"""
        self._database.write(keeping, [*deleted, json.dumps(rows, default=repr)])

    def put_back(self, id: str) -> None:
        """Return the rows to their tables, except what was shared with a deleted child."""
        with self._database.transaction():
            gone = "SELECT id FROM deleted_pupils WHERE merged_into = '' AND id != ?"
            others = [each for (each,) in self._database.read(gone, [id])]
            for table, (columns, *rows) in _without(self._rows(id), others).items():
                # A migration may have dropped a column since.
                names = sorted(set(columns).intersection(self._columns(table)))
                marks = ", ".join(f":{name}" for name in names)
                clash = "REPLACE" if table == "deleted_pupils" else "IGNORE"
                adding = f"INSERT OR {clash} INTO {table} ({', '.join(names)}) VALUES ({marks})"
                for row in rows:
                    self._database.write(adding, dict(zip(columns, row, strict=True)))
            self._database.write(_DELETE_REPEATED_LESSONS, [id])
            self._database.write("DELETE FROM recently_deleted WHERE id = ?", [id])

    def discard(self, id: str) -> None:
        """Remove the entry, and what other entries hold about that pupil."""
        with self._database.transaction():
            self._database.write("DELETE FROM recently_deleted WHERE id = ?", [id])
            naming = "SELECT id FROM recently_deleted WHERE instr(rows, ?)"
            for (other,) in self._database.read(naming, [id]):
                left = json.dumps(_without(self._rows(other), [id]))
                changing = "UPDATE recently_deleted SET rows = ? WHERE id = ?"
                self._database.write(changing, [left, other])

    def discard_expired(self) -> None:
        """The days of one that was deleted under a wrong clock start when the clock is right."""
        if day_of(now := time.time()):
            for each in self._stored():
                if not day_of(each.deleted_at):
                    dating = "UPDATE recently_deleted SET deleted_at = ? WHERE id = ?"
                    self._database.write(dating, [now, each.id])
                elif each.days_left <= 0:
                    self._database.write("DELETE FROM recently_deleted WHERE id = ?", [each.id])

    def _rows(self, id: str) -> _Rows:
        found = self._database.read("SELECT rows FROM recently_deleted WHERE id = ?", [id])
        return dict(json.loads(found[0][0])) if found else {}

    def _columns(self, table: str) -> list[str]:
        # Another row may take a `sequence` meanwhile, so it is given afresh.
        query = "SELECT name FROM pragma_table_info(?) WHERE name != 'sequence'"
        return [name for (name,) in self._database.read(query, [table])]


def _without(rows: _Rows, pupils: list[str]) -> _Rows:
    return {
        table: [row for row in found if table not in _SHARED or not _names_any(row, pupils)]
        for table, found in rows.items()
    }


def _names_any(row: list[Any], pupils: list[str]) -> bool:
    return any(id in value for value in row if isinstance(value, str) for id in pupils)
