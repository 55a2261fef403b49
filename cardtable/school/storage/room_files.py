"""Removes a deleted pupil from a room's files, since the room may never be opened again."""

from collections.abc import Iterable
from pathlib import Path

from cardtable.school.storage.files import delete_files_naming

FOLDER = "room"
# All but the room's list of laptops. The last are drafts that a kill has left.
_WITH_WORK = ("table-*", "owed-*", "*.tmp")


def forget_in_rooms(data_folder: Path | None, pupils: Iterable[str]) -> None:
    """A game goes whole, as a saved game does. A room that is open saves it again without them."""
    if data_folder:
        paths = (path for each in _WITH_WORK for path in data_folder.glob(f"{FOLDER}/*/{each}"))
        delete_files_naming(paths, pupils)
