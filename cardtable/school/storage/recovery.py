"""Puts the spare copy in the place of a database that is missing, damaged or older than it."""

import os
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path

from cardtable.school.storage.files import delete_files_naming
from cardtable.school.storage.integrity import age_of, is_unused, version_of
from cardtable.school.storage.spare import draft_of, put_in_place
from cardtable.words import Msg, msg

_DAMAGED_AND_RESTORED = msg(
    'The saved data was damaged. It was set aside as "{name}", and the last good copy is in use.'
)
_DAMAGED_AND_LOST = msg(
    'The saved data was damaged. It was set aside as "{name}", and Cardtable has started afresh.'
)
_MISSING_AND_RESTORED = msg("The saved data was missing, so the last good copy is in use.")
_OLDER_AND_RESTORED = msg(
    'The saved data had been replaced by an older copy. That was set aside as "{name}", '
    "and the last good copy is in use."
)
_SET_ASIDE = "cardtable-{why}-{stamp}.db"


def recover(path: Path, spare: Path, *, thorough: bool = True) -> Msg | None:
    """What was done, if anything was needed. Neither file may be open."""
    version = version_of(path, thorough=thorough)
    if version and not is_unused(path):
        if not (_is_older(path, spare) and version_of(spare)):
            return None
        draft = draft_of(spare)
        name = _set_aside(path, "older")
        put_in_place(draft, path)
        return _OLDER_AND_RESTORED.fill(name=name)
    spare_version = version_of(spare)
    if version and (not spare_version or is_unused(spare)):
        return None
    # SQLite takes an emptied file for a new one; a spare shows that it is not.
    damaged = version is None or (version == 0 and path.exists() and spare.exists())
    if spare_version:
        # Copied first: if the disk is full, the next start must find everything as it was.
        draft = draft_of(spare)
        notice = _MISSING_AND_RESTORED
        if damaged:
            notice = _DAMAGED_AND_RESTORED.fill(name=_set_aside(path))
        put_in_place(draft, path)
        return notice
    # An expert may yet get something out of either.
    names = [_set_aside(spare)] if spare_version is None else []
    names += [_set_aside(path)] if damaged else []
    return _DAMAGED_AND_LOST.fill(name=names[-1]) if names else None


def delete_copies_naming(folder: Path, ids: Iterable[str]) -> None:
    """Delete the files that were set aside, if they hold one of these pupils."""
    patterns = (_SET_ASIDE.format(why=why, stamp="*") for why in ("damaged", "older"))
    delete_files_naming((path for each in patterns for path in folder.glob(each)), ids)


def _is_older(path: Path, spare: Path) -> bool:
    try:
        # The spare is read first, since another program may be writing to both.
        return age_of(spare) > age_of(path)
    except (OSError, sqlite3.Error, UnicodeError):
        return False


def _set_aside(path: Path, why: str = "damaged") -> str:
    name = _SET_ASIDE.format(why=why, stamp=f"{time.strftime('%Y%m%d')}-{os.urandom(3).hex()}")
    path.rename(path.with_name(name))
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
    return name
