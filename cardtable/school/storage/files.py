"""Names, writes and deletes files safely, and words the reasons why that failed."""

import os
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardtable.words import JOINERS, Msg, Problem, msg, quote

DAMAGED = msg("The file is damaged, or it is not one of Cardtable's.")


def _spells_a_word(char: str) -> bool:
    return char.isalnum() or char in JOINERS or unicodedata.category(char) in ("Mn", "Mc")


def safe_name(text: str) -> str:
    """Somebody's words as a file name that every system takes."""
    name = "".join(char if _spells_a_word(char) else "-" for char in text[:60])
    return "-".join(["cardtable", *filter(None, name.split("-"))])


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or else what it held before."""
    # No dot in front: Samba marks such a file as hidden, and the mark outlives the rename.
    draft = path.parent / f"cardtable-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        message = msg('"{name}" cannot be written: {reason}.')
        raise Problem(message.fill(name=quote(path.name), reason=reason(error))) from None


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses to replace a file for as long as another laptop is reading it."""
    for pause in (0.02, 0.05, 0.1, 0.2, 0.4):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def delete_files_naming(paths: Iterable[Path], ids: Iterable[str]) -> None:
    """Deletes those of the files that hold one of these pupils' ids."""
    wanted = [each.encode() for each in ids if each]
    for path in paths if wanted else ():
        with suppress(OSError):
            data = path.read_bytes()
            if any(id in data for id in wanted):
                path.unlink()


def cannot_be_read(file: Path | str, error: OSError) -> Msg:
    return msg("{file} cannot be read: {reason}.", file=str(file), reason=reason(error))


def reason(error: Exception) -> str:
    """The system's own words for a failure, fit to go in a one-line message."""
    return quote(getattr(error, "strerror", None) or error).removesuffix(".")
