"""Writing a file so that a kill or a full disk never leaves half of one."""

import os
from contextlib import suppress
from pathlib import Path

from cardtable.words import Problem, msg, quote


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or else what it held before."""
    draft = path.parent / f".cardtable-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        message = msg('"{name}" cannot be written: {reason}.')
        raise Problem(message.fill(name=quote(path.name), reason=reason(error))) from None


def reason(error: Exception) -> str:
    """The system's own words for a failure, fit to go in a one-line message."""
    return quote(getattr(error, "strerror", None) or error).removesuffix(".")
