"""Checks every page of a large database in the background, which is too slow for the start."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardtable import tasks
from cardtable.school.storage.integrity import suggests_damage

# While this file is there, the start checks the database thoroughly.
DOUBT = "cardtable-check-at-start"
DELAY_SECONDS = 30.0


class BackgroundCheck:
    """Reads the file without locking it, so that no move waits. After a write it starts again."""

    def __init__(self, path: Path, lock: "threading.Lock", edition: Callable[[], int]) -> None:
        self._path, self._lock, self._edition = path, lock, edition
        self._stopped = threading.Event()
        self._task = tasks.RepeatingTask(self._check)
        self._task.run_after(DELAY_SECONDS)

    def stop(self) -> None:
        self._stopped.set()
        self._task.stop()
        self._task.wait()

    def _check(self) -> float | None:
        with self._lock:
            before = self._edition()
        with suppress(OSError, sqlite3.Error):
            if self._is_sound():
                return None
            with self._lock:
                if before == self._edition():
                    self._path.with_name(DOUBT).touch()
                    return None
        return DELAY_SECONDS

    def _is_sound(self) -> bool:
        # as_uri would give a share's server as the authority, which SQLite refuses.
        address = "file:" + self._path.absolute().as_uri().removeprefix("file:")
        if not address.startswith("file:///"):
            address = address.replace("file:", "file://", 1)
        connection = sqlite3.connect(f"{address}?immutable=1", uri=True)
        try:
            connection.set_progress_handler(self._stopped.is_set, 100_000)
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
        except (sqlite3.Error, UnicodeError) as error:
            if suggests_damage(error):
                return False
            raise
        finally:
            with self._lock:  # on Unix, closing a file drops all of the program's locks on it
                connection.close()
