"""Checks every page of a large database in the background, which is too slow for the start."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardtable.school.storage.integrity import suggests_damage

# While this file is there, the start checks the database thoroughly.
DOUBT = "cardtable-check-at-start"
DELAY_SECONDS = 30.0


class BackgroundCheck:
    """It takes no lock, so that no move waits for it. A write spoils it, and it tries again."""

    def __init__(self, path: Path, turn: "threading.Lock", edition: Callable[[], int]) -> None:
        self._path, self._turn, self._edition = path, turn, edition
        self._stopped = threading.Event()
        self.thread = threading.Thread(target=self._run, name="inspection", daemon=True)
        self.thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self.thread.join()

    def _run(self) -> None:
        while not self._stopped.wait(DELAY_SECONDS):
            with self._turn:
                before = self._edition()
            with suppress(OSError, sqlite3.Error):
                if self._is_sound():
                    return
                with self._turn:
                    if before == self._edition():
                        self._path.with_name(DOUBT).touch()
                        return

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
            with self._turn:  # on Unix, closing a file drops all of the program's locks on it
                connection.close()
