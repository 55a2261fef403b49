"""One SQLite file that always opens: mended if it is harmed, in memory if it cannot be used."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardtable.school.storage import schema
from cardtable.school.storage.background_check import DOUBT, BackgroundCheck
from cardtable.school.storage.disk_reserve import disk_is_full, keep_reserve, spend_reserve
from cardtable.school.storage.files import reason
from cardtable.school.storage.integrity import WAIT_SECONDS, is_sound, suggests_damage
from cardtable.school.storage.notices import Notices
from cardtable.school.storage.recovery import mend
from cardtable.school.storage.spare import Spare, Write
from cardtable.school.storage.spare import Statement as Statement
from cardtable.words import Problem, msg

FILE = "cardtable.db"
GOOD_COPY = "cardtable-last-good.db"

_WRITE_WAIT_MS = 250  # a move must not hang behind a backup program's lock
# Up to this size, checking or copying the spare takes too little time to delay the start.
_SMALL_BYTES = 2 * 1024 * 1024
_VERSION_IN_HEADER = slice(60, 64)
_MARK = "UPDATE last_write SET previous = mark, mark = ?"
_FAILURES = (sqlite3.Error, UnicodeError)
_NO_FOLDER = msg(
    "Cardtable cannot save in its data folder ({reason}). You can play, but nothing will be kept."
)
_NOT_SAVED = msg(
    "Cardtable could not save ({reason}). You can play on, but your latest moves may not be kept."
)
_NEARLY_FULL = msg("The disk is full. Cardtable can save only a few more games, so make some room.")
_NEWER = msg(
    "The saved data belongs to a newer Cardtable, so it was left as it is. "
    "You can play, but nothing will be kept."
)


class Database:
    """No method raises: a failure becomes a notice. `folder` is None when nothing is kept.

    Every write is repeated on the spare copy, so a statement must not use chance or the clock.
    """

    _connection: sqlite3.Connection

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._notices = notices
        self._last_write_failed = False
        # Errors that reopening did not cure. It is slow, so it is not tried for them again.
        self._reopened_for: set[str] = set()
        self._spare: Spare | None = None
        self._inspection: BackgroundCheck | None = None
        self._writer: threading.Thread | None = None
        self._turn = threading.Lock()
        # Held by a thread that reads, decides and writes, so that no other comes between.
        self.together = threading.RLock()
        # Counts the writes.
        self.edition = 0
        self.folder: Path | None = folder
        self._open(folder)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        self.wait()
        try:
            with self._turn:
                return self._connection.execute(query, values).fetchall()
        except _FAILURES as error:
            if self._reopen_after(error):
                return self.read(query, values)
            message = msg("Cardtable could not read its saved data ({reason}).")
            self._notices.add(message.fill(reason=reason(error)))
            return []

    def write(self, statements: Iterable[Statement]) -> bool:
        """Run all the statements or none of them, and say which it was."""
        self.wait()
        statements = list(statements)
        try:
            if statements:
                self._commit(statements)
        except _FAILURES as error:
            is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            if is_full and self.folder and spend_reserve(self.folder):
                self._notices.add(_NEARLY_FULL)
                return self.write(statements)
            if self._reopen_after(error):
                return self.write(statements)
            self._notices.add(_NOT_SAVED.fill(reason=reason(error)))
            self._last_write_failed = True
        else:
            self._last_write_failed = False
        return not self._last_write_failed

    def start_writing(self, statements: list[Statement], then: Callable[[bool], object]) -> None:
        """Try once, on a thread. Every other use of the database waits its turn behind this.

        `then` hears on that thread whether it worked, and must not use the database. It is for
        `write` to mend or report a failure.
        """

        def attempt() -> None:
            written = False
            try:
                with suppress(*_FAILURES):
                    self._commit(statements)
                    written, self._last_write_failed = True, False
            finally:
                then(written)

        self.wait()
        writer = threading.Thread(target=attempt, name="saving")
        writer.start()
        self._writer = writer

    def wait(self) -> None:
        """Until what `start_writing` began has ended."""
        if self._writer:
            self._writer.join()

    @property
    def is_saving(self) -> bool:
        self.wait()
        return self.folder is not None and not self._last_write_failed

    def close(self) -> None:
        with self.together:
            if self._inspection:
                self._inspection.stop()
            self.renew_good_copy()
            with self._turn:
                self._connection.close()
            self._spare = self._inspection = None

    def renew_good_copy(self) -> None:
        """Wait until the spare has every write. It gets them within seconds in any case."""
        self.wait()
        if self._spare:
            self._spare.catch_up()

    def _commit(self, statements: list[Statement]) -> None:
        mark = os.urandom(8).hex()
        marked = [(_MARK, [mark]), *statements]
        with self._turn:
            with self._connection:
                for statement, values in marked:
                    self._connection.execute(statement, values)
                (previous,) = self._connection.execute(
                    "SELECT max(previous) FROM last_write"
                ).fetchone()
            self.edition += 1
            if self._spare:  # in the order of writing, whichever thread wrote
                self._spare.follow(Write(previous, mark, marked))

    def _reopen_after(self, error: Exception) -> bool:
        """Mend the file in mid-run as a start would. Says whether to try again."""
        # With the whole folder gone, a stick may only be out: what is unsaved waits for it.
        in_reach = self._spare and self.folder and os.path.isdir(self.folder)  # noqa: PTH112
        if not (self.folder and in_reach and suggests_damage(error)):
            return False
        if str(error) in self._reopened_for:
            return False
        self._reopened_for.add(str(error))
        with self.together:
            self.close()
            if self._open(self.folder, in_doubt=True):
                self._reopened_for.clear()
        return True

    def _open(self, folder: Path, *, in_doubt: bool = False) -> bool:
        """Says whether the file had to be mended."""
        try:
            return self._open_file(folder, in_doubt)
        except Problem as problem:
            self._notices.add(problem.message)
        except (OSError, ValueError, sqlite3.Error) as error:
            self._notices.add(_NO_FOLDER.fill(reason=reason(error)))
        self.folder, self._connection = None, _in_memory(folder)
        return False

    def _open_file(self, folder: Path, in_doubt: bool) -> bool:
        folder.mkdir(parents=True, exist_ok=True)
        if disk_is_full(folder) and spend_reserve(folder):
            self._notices.add(_NEARLY_FULL)
        thorough = in_doubt or _is_small(folder / FILE) or (folder / DOUBT).exists()
        if mended := mend(folder / FILE, folder / GOOD_COPY, thorough=thorough):
            self._notices.add(mended)
        (folder / DOUBT).unlink(missing_ok=True)
        keep_reserve(folder)
        is_small = _is_small(folder / FILE)
        self._connection = _connect(folder / FILE)
        self._spare = Spare(folder / FILE, folder / GOOD_COPY, self._connection, self._turn)
        if is_small:
            self._spare.catch_up()
        else:
            self._spare.follow()
        if not thorough:
            self._inspection = BackgroundCheck(folder / FILE, self._turn, lambda: self.edition)
        return bool(mended)


def awaits_long_upgrade(folder: Path) -> bool:
    """Whether opening it will take seconds. Only the header is read, so no lock is waited for."""
    with suppress(OSError, ValueError):
        if not _is_small(folder / FILE):
            with (folder / FILE).open("rb") as file:
                version = int.from_bytes(file.read(64)[_VERSION_IN_HEADER])
            return 0 < version < len(schema.MIGRATIONS)
    return False


def _is_small(path: Path) -> bool:
    return not path.exists() or path.stat().st_size < _SMALL_BYTES


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=WAIT_SECONDS, check_same_thread=False)
    try:
        if schema.version(connection) > len(schema.MIGRATIONS):
            raise Problem(_NEWER)
        schema.configure(connection)
        schema.migrate(connection)
        connection.execute(f"PRAGMA busy_timeout = {_WRITE_WAIT_MS}")
    except BaseException:
        connection.close()
        raise
    return connection


def _in_memory(folder: Path) -> sqlite3.Connection:
    """A database for this run only, which starts from the file or its spare if one can be used."""
    for name in (FILE, GOOD_COPY):
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        with suppress(OSError, ValueError, sqlite3.Error):
            copy.deserialize((folder / name).read_bytes() or b"empty")
            if schema.version(copy) <= len(schema.MIGRATIONS) and is_sound(copy):
                schema.migrate(copy)
                return copy
        copy.close()
    empty = sqlite3.connect(":memory:", check_same_thread=False)
    schema.migrate(empty)
    return empty
