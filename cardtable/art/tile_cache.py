"""Keeps the first screen's tiles on the disk, since painting them slows every start.

A file that is missing, damaged or from another build only means that its tile is painted afresh.
"""

import hashlib
import os
import shutil
import sys
import zlib
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QImage

from cardtable import __version__, tasks
from cardtable.art.fonts import font
from cardtable.resources import resource_folder
from cardtable.words import language

FORMAT = QImage.Format.Format_ARGB32_Premultiplied
MOST_BYTES = 16 * 1024 * 1024
# Saved games come first.
_LEFT_FREE = 200 * 1024 * 1024
_SUFFIX = ".tile"


class TileCache:
    """Does nothing but paint, except between `open` and `close`."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        # The pixels of each tile that has been wanted. None where the disk has them.
        self._wanted: dict[str, bytes | None] = {}

    def open(self, folder: Path) -> None:
        self._folder = folder

    def get(self, description: object, size: QSize, paint: Callable[[], QImage]) -> QImage:
        """`description` is whatever tells this tile from others, by its `repr`."""
        if not self._folder:
            return paint()
        key = ascii((description, size.toTuple(), language(), font(1).family(), _build()))
        name = hashlib.sha256(key.encode()).hexdigest()[:24] + _SUFFIX
        if pixels := _read(self._folder / name, 4 * size.width() * size.height()):
            self._wanted[name] = None
            return QImage(pixels, size.width(), size.height(), FORMAT).copy()
        picture = paint()
        self._wanted[name] = bytes(picture.constBits())
        return picture

    def close(self) -> Future[None] | None:
        """Stores what had to be painted, in the background."""
        folder, wanted = self._folder, self._wanted
        self._folder, self._wanted = None, {}
        return tasks.start(lambda: _store(folder, wanted)) if folder and wanted else None


TILE_CACHE = TileCache()


@cache
def _build() -> object:
    """A checkout's art changes while its version does not."""
    files = [
        sys.executable,
        *_files_in(Path(__file__).parent),
        *_files_in(resource_folder("assets")),
    ]
    return __version__, qVersion(), max(map(os.path.getmtime, filter(os.path.exists, files)))


def _files_in(top: Path) -> list[str]:
    """As plain strings, since making a few hundred paths would cost what a tile does."""
    found = (f"{folder}/{name}" for folder, _, names in os.walk(top) for name in names)
    return [each for each in found if not each.endswith(".pyc")]


def _checksum(pixels: bytes) -> bytes:
    return zlib.crc32(pixels).to_bytes(4)


def _read(path: Path, length: int) -> bytes | None:
    with suppress(OSError, ValueError), path.open("rb") as file:
        checksum, pixels = file.read(4), file.read(length + 1)
        if len(pixels) == length and checksum == _checksum(pixels):
            return pixels
    return None


def _store(folder: Path, wanted: dict[str, bytes | None]) -> None:
    """Those that have gone longest unused make way."""
    with suppress(OSError, ValueError):
        folder.mkdir(parents=True, exist_ok=True)
        for name, pixels in wanted.items():
            if pixels is None:
                (folder / name).touch()
            elif shutil.disk_usage(folder).free > _LEFT_FREE:
                (folder / name).write_bytes(_checksum(pixels) + pixels)
        room = MOST_BYTES
        for path in sorted(folder.glob(f"*{_SUFFIX}"), key=os.path.getmtime, reverse=True):
            room -= path.stat().st_size
            if room < 0:
                path.unlink()
