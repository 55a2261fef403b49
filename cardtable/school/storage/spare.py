"""Keeps a spare copy of the database in step, in the background.

Each write is repeated on the spare, so the cost does not grow with the data and no damaged page
can cross over. Only a spare that is missing, damaged or out of step is copied afresh.
"""

import logging
import os
import shutil
import sqlite3
import threading
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from cardtable import tasks
from cardtable.school.storage import schema
from cardtable.school.storage.integrity import (
    age_through,
    open_existing,
    suggests_damage,
    version_of,
)

Values = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Values]

# A few moves go to the disk together.
DELAY_SECONDS = 2.0
# Between two steps of a copy, the window can write.
_PAGES_A_STEP = 256
_DRAFT = "cardtable-draft-{}.db"

_log = logging.getLogger(__name__)


class Write(NamedTuple):
    """Records one transaction, which took the database from one mark to another."""

    previous: str
    mark: str
    statements: Sequence[Statement]


class Spare:
    """Follows one open database. Whichever thread uses its `connection` holds `lock`."""

    def __init__(
        self, original: Path, path: Path, connection: sqlite3.Connection, lock: "threading.Lock"
    ) -> None:
        self._original, self._connection, self._path = original, connection, path
        self._lock = lock
        self._writes: list[Write] = []
        self._task = tasks.RepeatingTask(self.catch_up)
        self._checked = self._is_closed = False
        self._queueing, self._working = threading.Lock(), threading.Lock()

    def follow(self, *writes: Write) -> None:
        """Returns at once. The spare catches up shortly."""
        with self._queueing:
            self._writes += writes
        self._task.run_after(DELAY_SECONDS)

    def close(self) -> None:
        """Pass on the last writes, and stop using the original's connection."""
        self._task.stop()
        if self._writes or not self._checked or not os.path.exists(self._path):  # noqa: PTH110
            self.catch_up()
        with self._working:
            self._is_closed = True

    def catch_up(self) -> None:
        """Never raises: when it fails, the older spare stays and play goes on."""
        with self._working:
            if self._is_closed:
                return
            with self._queueing:
                writes, self._writes = self._writes, []
            try:
                if not self._repeat(writes):
                    self._copy()
            except FileNotFoundError:
                pass  # the next write notices that the original has gone
            except (OSError, sqlite3.Error, UnicodeError) as error:
                _log.warning("The spare copy could not be renewed: %s", error)

    def _repeat(self, writes: list[Write]) -> bool:
        """Whether that has brought the spare into step."""
        if not (self._path.exists() and (self._checked or version_of(self._path))):
            return False
        self._checked = True
        wanted = writes[-1].mark if writes else self._latest_mark()
        try:
            with closing(open_existing(self._path)) as spare:
                schema.configure(spare)
                with spare:
                    spare.execute("BEGIN IMMEDIATE")
                    mark = _mark(spare)
                    for write in writes:
                        if write.previous == mark:
                            for statement, values in write.statements:
                                spare.execute(statement, values)
                            mark = write.mark
                if mark != wanted and age_through(spare) > self._age_of_original():
                    raise OSError("the database is older than its spare")
                return mark == wanted
        except (sqlite3.Error, UnicodeError) as error:
            if suggests_damage(error):
                return False
            raise

    def _latest_mark(self) -> str:
        with self._lock:
            return _mark(self._connection)

    def _age_of_original(self) -> tuple[int, float]:
        with self._lock:
            return age_through(self._connection)

    def _copy(self) -> None:
        folder = self._path.parent
        for left_by_a_kill in folder.glob(_DRAFT.format("*")):
            with suppress(OSError):
                left_by_a_kill.unlink()
        if not _has_room(folder, self._original.stat().st_size):
            raise OSError("the disk has no room for it")
        draft = folder / _DRAFT.format(os.urandom(6).hex())
        try:
            self._fill(draft)
            if not version_of(draft):
                raise sqlite3.DatabaseError("the database is damaged")
            put_in_place(draft, self._path)
        finally:
            draft.unlink(missing_ok=True)

    def _fill(self, draft: Path) -> None:
        """Through the window's own connection: a write by any other would restart the copy."""

        def between_steps(status: int, remaining: int, total: int) -> None:
            if status == sqlite3.SQLITE_BUSY:  # Python would try for ever, and never close
                raise sqlite3.OperationalError("the database is locked")
            self._lock.release()
            try:
                _sync(draft)  # left to the end, it would hold up the window's writes to this disk
            finally:
                self._lock.acquire()

        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = OFF")
            with self._lock:
                self._connection.backup(copy, pages=_PAGES_A_STEP, progress=between_steps)


def draft_of(path: Path) -> Path:
    """A copy, safely on the disk, of a database that nobody has open."""
    draft = path.with_name(_DRAFT.format("restored"))
    try:
        shutil.copyfile(path, draft)
        _sync(draft)
    except OSError:
        draft.unlink(missing_ok=True)
        raise
    return draft


def put_in_place(draft: Path, path: Path) -> None:
    _sync(draft)
    # Left behind, the old file's journal would be played into the new one.
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
    draft.replace(path)


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _has_room(folder: Path, size: int) -> bool:
    try:
        return shutil.disk_usage(folder).free > size
    except OSError:  # some network shares will not say
        return True


def _mark(connection: sqlite3.Connection) -> str:
    if schema.version(connection) != len(schema.MIGRATIONS):
        return ""
    return str(connection.execute("SELECT max(mark) FROM last_write").fetchone()[0])
