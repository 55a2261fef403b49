"""Opens the laptop's SQLite file, and runs reads and transactions on it."""

import os
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from attrs import define, field

from cardtable.school.storage import schema
from cardtable.school.storage.background_check import DOUBT, BackgroundCheck
from cardtable.school.storage.disk_reserve import disk_is_full, keep_reserve, spend_reserve
from cardtable.school.storage.errors import DatabaseError
from cardtable.school.storage.files import reason
from cardtable.school.storage.integrity import (
    WAIT_SECONDS,
    is_locked,
    is_sound,
    suggests_damage,
    suggests_dead_handle,
    suggests_lock,
)
from cardtable.school.storage.notices import Notices
from cardtable.school.storage.recovery import recover
from cardtable.school.storage.spare import Spare, Statement, Values, Write
from cardtable.words import Problem, msg

T = TypeVar("T")

FILE = "cardtable.db"
SPARE_FILE = "cardtable-last-good.db"

# How long to wait for another program's lock. A move waits less, since it is tried again.
_WAIT_MS, _MOVE_WAIT_MS = 2000, 250
# Up to this size, checking or copying the spare takes too little time to delay the start.
_SMALL_BYTES = 2 * 1024 * 1024
_VERSION_IN_HEADER = slice(60, 64)
_MARK = "UPDATE last_write SET previous = mark, mark = ?, commits = commits + 1"
_FAILURES = (sqlite3.Error, UnicodeError)
_NO_FOLDER = msg(
    "Cardtable cannot save in its data folder ({reason}). You can play, but nothing will be kept."
)
_NOT_SAVED = msg(
    "Cardtable could not save ({reason}). You can play on, but your latest moves may not be kept."
)
_LOCKED = msg(
    "Another program has locked the saved data. "
    "You can play, and Cardtable will save as soon as it can."
)
_NEARLY_FULL = msg("The disk is full. Cardtable can save only a few more games, so make some room.")
_NEWER = msg(
    "The saved data belongs to a newer Cardtable, so it was left as it is. "
    "You can play, but nothing will be kept."
)


@define
class _Transaction:
    wait_ms: int
    # Kept, to be run again if the file has to be reopened halfway, and then on the spare.
    statements: list[Statement] = field(factory=list)
    after_commit: list[Callable[[], object]] = field(factory=list)
    has_begun: bool = False


class Database:
    """Reads and writes the laptop's database, on any thread. A failure raises DatabaseError.

    Opening never raises: a file that cannot be used is replaced by a copy in memory, and `folder`
    is then None. Every write is repeated on the spare copy, so a statement must not use chance or
    the clock.
    """

    _connection: sqlite3.Connection

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._notices = notices
        # Errors that recovery did not cure. It is slow, so it is not tried for them again.
        self._incurable: set[str] = set()
        self._spare: Spare | None = None
        self._check: BackgroundCheck | None = None
        self._transaction: _Transaction | None = None
        # Held for a whole read or transaction, with any recovery.
        self._lock = threading.RLock()
        # Held only while the connection is in use, so that recovery can wait for the spare.
        self._connection_lock = threading.Lock()
        self._queue: dict[Hashable, Callable[[], object]] = {}
        self._queue_lock = threading.Lock()
        self._flush_failed = False
        # While a file that was locked at the start is stood in for: the writes that it is owed.
        self._owed: list[Statement] | None = None
        # How many commits the file had had when it was last seen.
        self._commits = 0
        # Counts the commits.
        self.edition = 0
        self.data_folder = folder
        self.folder: Path | None = folder
        self._open(folder)

    def read(self, query: str, values: Values = ()) -> list[Any]:
        with self._lock:
            return self._run(lambda: self._connection.execute(query, values).fetchall())

    def write(self, statement: str, values: Values = ()) -> None:
        """Run one statement, in the transaction that is open or else in one of its own."""
        with self._lock:
            if not self._transaction:
                with self.transaction():
                    self.write(statement, values)
                return
            self._run(lambda: self._connection.execute(statement, values))
            self._transaction.statements.append((statement, values))

    @contextmanager
    def transaction(self, wait_ms: int = 0) -> Iterator[None]:
        """Commit all the block's writes, or none if it raises. Transactions can be nested.

        Other threads wait for the block, so it must not touch a folder that may be slow.
        """
        with self._lock:
            outer = self._transaction
            current = self._transaction = outer or _Transaction(wait_ms or _WAIT_MS)
            writes, callbacks = len(current.statements), len(current.after_commit)
            try:
                yield
                if not outer and current.statements:
                    self._run(lambda: self._commit(current.statements))
            except BaseException:
                self._end(current)  # an outer block that goes on runs its own writes again
                del current.statements[writes:], current.after_commit[callbacks:]
                raise
            finally:
                self._transaction = outer
            if outer:
                return
            self._end(current)
        for callback in current.after_commit:
            callback()

    def after_commit(self, callback: Callable[[], object]) -> None:
        """Call it when the open transaction has been committed, or at once if there is none."""
        with self._lock:
            if not self._transaction:
                callback()
            elif callback not in self._transaction.after_commit:
                self._transaction.after_commit.append(callback)

    def queue(self, write: Callable[[], object], key: Hashable = None) -> None:
        """Keep a child's move or choice until a `flush` succeeds. It replaces one with its key."""
        with self._queue_lock:
            self._queue.pop(key, None)
            self._queue[object() if key is None else key] = write

    def flush(self) -> None:
        """Commit the queue. Play must go on, so a failure is only a notice, and the queue stays."""
        with self._lock:
            self._return_to_file()
            with self._queue_lock:
                writes = dict(self._queue)
            try:
                with self.transaction(_MOVE_WAIT_MS):
                    for write in writes.values():
                        write()
                    self.after_commit(lambda: self._unqueue(writes))
            except DatabaseError as error:
                self._notices.add(_NOT_SAVED.fill(reason=error.reason))
                self._flush_failed = True

    @property
    def is_saving(self) -> bool:
        return self.folder is not None and not self._flush_failed

    def close(self) -> None:
        with self._lock:
            self.flush()
            self._disconnect()

    def renew_spare(self) -> None:
        """Bring the spare into step at the next commit, and not a few seconds later."""
        self.after_commit(self._catch_spare_up)

    def _catch_spare_up(self) -> None:
        if self._spare:
            self._spare.catch_up()

    def _unqueue(self, written: dict[Hashable, Callable[[], object]]) -> None:
        self._flush_failed = False
        with self._queue_lock:
            self._queue = {k: each for k, each in self._queue.items() if written.get(k) is not each}

    def _run(self, action: Callable[[], T]) -> T:
        """Use the connection. After a failure that can be cured, the transaction starts again."""
        transaction = self._transaction
        cures = [self._make_room, self._reconnect, self._recover, self._accept_garbled_text]
        while True:
            try:
                if not transaction:
                    with self._connection_lock:
                        return action()
                if not transaction.has_begun:
                    self._begin(transaction)
                return action()
            except _FAILURES as error:
                if transaction:
                    self._end(transaction)
                cure = next((each for each in cures if each(error)), None)
                if not cure:
                    raise DatabaseError(error, writing=bool(transaction)) from error
                cures.remove(cure)

    def _begin(self, transaction: _Transaction) -> None:
        self._connection_lock.acquire()
        transaction.has_begun = True
        self._connection.execute(f"PRAGMA busy_timeout = {transaction.wait_ms}")
        self._connection.execute("BEGIN IMMEDIATE")
        (commits,) = self._connection.execute("SELECT total(commits) FROM last_write").fetchone()
        if commits < self._commits:
            raise sqlite3.DatabaseError("the database has been replaced by an older one")
        self._commits = commits
        for statement, values in transaction.statements:
            self._connection.execute(statement, values)

    def _commit(self, statements: list[Statement]) -> None:
        mark = os.urandom(8).hex()
        self._connection.execute(_MARK, [mark])
        (previous,) = self._connection.execute("SELECT max(previous) FROM last_write").fetchone()
        self._connection.commit()
        self.edition += 1
        self._commits += 1
        if self._owed is not None:
            self._owed += statements
        if self._spare:
            self._spare.follow(Write(previous, mark, [(_MARK, [mark]), *statements]))

    def _end(self, transaction: _Transaction) -> None:
        """Roll back whatever was not committed, and give up the connection."""
        if transaction.has_begun:
            transaction.has_begun = False
            with suppress(sqlite3.Error):  # the connection may be the very thing that failed
                self._connection.rollback()
                self._connection.execute(f"PRAGMA busy_timeout = {_WAIT_MS}")
            self._connection_lock.release()

    # Cures. Each says whether it has done something that makes another try worthwhile.

    def _make_room(self, error: Exception) -> bool:
        is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        if not (is_full and self.folder and spend_reserve(self.folder)):
            return False
        self._notices.add(_NEARLY_FULL)
        return True

    def _reconnect(self, error: Exception) -> bool:
        """Replace a handle that has died, as one on a network share does when a laptop sleeps."""
        folder = self._folder_in_reach()
        if not (folder and suggests_dead_handle(error)):
            return False
        if not os.path.exists(folder / FILE):  # noqa: PTH110
            return self._recover(sqlite3.DatabaseError("the database has gone"))
        if not os.access(folder / FILE, os.R_OK):
            return False  # the old handle may still read
        self._disconnect()  # first, since SQLite shares a file's locks between its handles
        with suppress(sqlite3.Error):  # the next try reports it
            wait = _WAIT_MS / 1000
            self._connection = sqlite3.connect(folder / FILE, wait, check_same_thread=False)
            schema.configure(self._connection)
        self._use(self._connection, folder)
        return True

    def _recover(self, error: Exception) -> bool:
        """Replace a damaged, missing or older file with the spare, as a start would."""
        folder = self._folder_in_reach()
        if not (folder and suggests_damage(error)) or str(error) in self._incurable:
            return False
        self._incurable.add(str(error))
        self._disconnect()
        self._commits = 0
        if self._open(folder, in_doubt=True):
            self._incurable.clear()
        return True

    def _accept_garbled_text(self, error: Exception) -> bool:
        """A spoilt letter in a file that is otherwise sound must not hide the rows around it."""
        if not str(error).startswith("Could not decode to UTF-8"):
            return False
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        return True

    def _folder_in_reach(self) -> Path | None:
        # With the whole folder gone, a stick may only be out: what is unsaved waits for it.
        is_there = self._spare and self.folder and os.path.isdir(self.folder)  # noqa: PTH112
        return self.folder if is_there else None

    def _disconnect(self) -> None:
        if self._check:
            self._check.stop()
        if self._spare:
            self._spare.close()
        with self._connection_lock:
            self._connection.close()
        self._spare = self._check = None

    def _use(self, connection: sqlite3.Connection, folder: Path) -> None:
        self._connection = connection
        self._spare = Spare(folder / FILE, folder / SPARE_FILE, connection, self._connection_lock)
        if _is_small(folder / FILE):
            self._spare.catch_up()
        else:
            self._spare.follow()

    def _open(self, folder: Path, *, in_doubt: bool = False) -> bool:
        """Says whether the file had to be recovered."""
        try:
            return self._open_file(folder, in_doubt)
        except Problem as problem:
            self._notices.add(problem.message)
        except (OSError, ValueError, sqlite3.Error) as error:
            self._owed = [] if suggests_lock(error) else None
            notice = _LOCKED if suggests_lock(error) else _NO_FOLDER.fill(reason=reason(error))
            self._notices.add(notice)
        self.folder, self._connection = None, _in_memory(folder)
        return False

    def _return_to_file(self) -> None:
        """Leave the copy in memory once the lock has gone, and repeat its writes on the file."""
        if (owed := self._owed) is None or self._transaction or is_locked(self.data_folder / FILE):
            return
        copy, self._commits = self._connection, 0
        try:
            self._open_file(self.data_folder, in_doubt=False)
        except (Problem, OSError, ValueError, sqlite3.Error):
            return
        copy.close()
        self.folder, self._owed = self.data_folder, None

        def repeat() -> None:
            for statement, values in owed:
                self.write(statement, values)

        with self._queue_lock:
            self._queue = {object(): repeat, **self._queue}

    def _open_file(self, folder: Path, in_doubt: bool) -> bool:
        folder.mkdir(parents=True, exist_ok=True)
        if disk_is_full(folder) and spend_reserve(folder):
            self._notices.add(_NEARLY_FULL)
        thorough = in_doubt or _is_small(folder / FILE) or (folder / DOUBT).exists()
        if recovered := recover(folder / FILE, folder / SPARE_FILE, thorough=thorough):
            self._notices.add(recovered)
        (folder / DOUBT).unlink(missing_ok=True)
        keep_reserve(folder)
        self._use(_connect(folder / FILE), folder)
        if not thorough:
            self._check = BackgroundCheck(
                folder / FILE, self._connection_lock, lambda: self.edition
            )
        return bool(recovered)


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
        connection.execute(f"PRAGMA busy_timeout = {_WAIT_MS}")
    except BaseException:
        connection.close()
        raise
    return connection


def _in_memory(folder: Path) -> sqlite3.Connection:
    """A database for this run only, which starts from the file or its spare if one can be used."""
    for name in (FILE, SPARE_FILE):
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
