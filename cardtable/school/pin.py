"""Stores the desk's PIN, in a file of its own so that it holds when the database cannot be read.

It keeps children out of the window. It does not protect files: four digits are soon guessed from
their digest, and whoever can delete the file has reset it.
"""

import hashlib
from pathlib import Path

from cardtable.school.storage.files import write_atomically

FILE = "desk-pin.txt"
LENGTH = 4
# Stands for a file that is damaged or cannot be read. It is the digest of no PIN.
UNREADABLE = "unreadable"


def digest_of(pin: str) -> str:
    return hashlib.sha256(f"cardtable/{pin}".encode()).hexdigest()


def stored_digest(folder: Path | None) -> str:
    """Returns an empty string only if it is certain that no PIN is set."""
    try:
        stored = (folder / FILE).read_bytes() if folder else b""
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError:
        return UNREADABLE
    is_digest = len(stored) == len(digest_of("")) and stored.isalnum()
    # Earlier releases took a PIN away by emptying the file.
    return stored.decode() if is_digest or not stored else UNREADABLE


def set_pin(folder: Path, pin: str) -> None:
    write_atomically(folder / FILE, digest_of(pin).encode())
