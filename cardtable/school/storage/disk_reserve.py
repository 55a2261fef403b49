"""Keeps a file that only takes up room, and deletes it when the disk is full."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

FILE = "cardtable-reserve"
_BYTES = 1024 * 1024


def disk_is_full(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < _BYTES / 10
    except OSError:  # some network shares will not say
        return False


def keep_reserve(folder: Path) -> None:
    with suppress(OSError):
        if not (folder / FILE).exists() and shutil.disk_usage(folder).free > 10 * _BYTES:
            # Zeros would take no room on a disk that compresses.
            (folder / FILE).write_bytes(os.urandom(_BYTES))


def spend_reserve(folder: Path) -> bool:
    """Whether there was one."""
    try:
        (folder / FILE).unlink()
    except OSError:
        return False
    return True
