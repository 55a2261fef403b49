"""Defines a class folder's layout and states. Touching it may hang, so no window does."""

import os
import re
from contextlib import suppress
from enum import Enum
from pathlib import Path

from cardtable.words import msg

RESULTS = "Results"
CLASSES = "Classes"
SUFFIX = ".cardclass"


class FolderState(Enum):
    """Each value is a sentence for the teacher."""

    NONE = msg("No folder is chosen.")
    LOOKING = msg("Cardtable is looking for the class folder.")
    FINE = msg("The class folder is up to date.")
    SLOW = msg("The class folder is slow to answer. Cardtable keeps trying.")
    HUNG = msg("The class folder has stopped answering.")
    MISSING = msg("The class folder is out of reach.")
    READ_ONLY = msg("Cardtable cannot write in the class folder. Results wait on this laptop.")
    NOT_YET = msg("This class goes into the folder with its first lesson.")
    ANOTHERS = msg("This is not the class's own folder, so nothing is written there.")


def entries(folder: Path) -> dict[str, os.DirEntry[str]]:
    """By name, and none if it is missing. A Mac leaves a hidden twin beside each file."""
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as found:
        return {entry.name: entry for entry in found if not entry.name.startswith(".")}
    return {}


def in_conflicted_copies(folder: Path, inner: Path) -> list[os.DirEntry[str]]:
    """Lists what is in a sync service's copies of `inner`, or of a directory that holds it.

    Each service adds words of its own to the name.
    """
    found = _readable(folder)
    for part in inner.relative_to(folder).parts:
        named = re.compile(rf"(?<![0-9A-Za-z]){re.escape(part)}(?![0-9A-Za-z])")
        copies = (Path(each) for each in found if named.search(each.name))
        found = [each for copy in copies if copy != inner for each in _readable(copy)]
    return found


def _readable(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(PermissionError):  # a teacher's own directory may have such a name
        return list(entries(folder).values())
    return []


def place_of(folder: Path, class_id: str) -> Path:
    """A folder is a class's own when this is in it."""
    return folder / CLASSES / class_id


def make_within(folder: Path, inner: Path) -> None:
    """Never `folder` itself: with a stick out, that would make a folder on the laptop's disk."""
    for part in inner.relative_to(folder).parts:
        folder /= part
        folder.mkdir(exist_ok=True)
