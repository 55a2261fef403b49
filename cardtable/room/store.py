"""Stores a room's state: a small file for each thing, whose last whole line counts."""

import json
import logging
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardtable.room.migration import from_version_1
from cardtable.school.storage.files import write_atomically
from cardtable.serialization import PLAIN, to_json
from cardtable.words import Problem

_VERSION = 2
_LONGEST_FILE = 512 * 1024
_log = logging.getLogger(__name__)


def _line_of(value: object) -> str:
    return to_json({"version": _VERSION, "value": PLAIN.to_plain(value)})


def _read_line(line: bytes, shape: object) -> Any:
    stored = json.loads(line)
    if not isinstance(stored, dict):
        return PLAIN.from_plain(from_version_1(stored), shape)
    if stored.get("version") != _VERSION:
        raise ValueError("unknown version")
    return PLAIN.from_plain(stored.get("value"), shape)


class RoomStore:
    """No method raises: with a full or missing disk, play goes on unsaved."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        # Files that are there, and could be neither read nor set aside. They are left alone.
        self._unread: set[str] = set()

    def within(self, name: str) -> "RoomStore":
        return RoomStore(self._folder / name if self._folder else None)

    def names(self, pattern: str) -> list[str]:
        return sorted(path.name for path in self._folder.glob(pattern)) if self._folder else []

    def read(self, name: str, shape: object) -> Any:
        """None if it is missing or unreadable. An unreadable file is never written over."""
        if not self._folder:
            return None
        path = self._folder / name
        try:
            for line in reversed(path.read_bytes().splitlines()):
                with suppress(ValueError, RecursionError):
                    return _read_line(line, shape)
            path.rename(path.with_name(f"{name}.{secrets.token_hex(4)}.unreadable"))
            _log.warning("The room's %s could not be read, and was set aside.", name)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._unread.add(name)
            _log.warning("The room's %s could not be read: %s", name, error)
        return None

    def write(self, name: str, value: object) -> None:
        try:
            if self._folder and name not in self._unread:
                self._folder.mkdir(0o700, parents=True, exist_ok=True)  # it holds keys
                write_atomically(self._folder / name, _line_of(value).encode())
        except (OSError, Problem) as error:
            _log.warning("The room's %s was not saved: %s", name, error)

    def update(self, name: str, value: object) -> None:
        """Like `write`, but seldom waits for the disk. It outlasts a kill as soon as it returns."""
        with suppress(OSError):
            path = self._folder / name if self._folder and name not in self._unread else None
            if path and path.stat().st_size < _LONGEST_FILE:
                with path.open("ab") as file:
                    file.write(f"\n{_line_of(value)}".encode())
                return
        self.write(name, value)

    def remove(self, name: str) -> None:
        with suppress(OSError):
            if self._folder and name not in self._unread:
                (self._folder / name).unlink()
