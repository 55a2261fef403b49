"""Removes a deleted pupil from a room's files, since the room may never be opened again."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

FOLDER = "room"
# All but the room's list of laptops. The last are drafts that a kill has left.
_WITH_WORK = ("table-*", "owed-*", "*.tmp")


def forget_in_rooms(data_folder: Path | None, pupils: Iterable[str]) -> None:
    """A game goes whole, as a saved game does. A room that is open saves it again without them."""
    ids = [each.encode() for each in pupils if each]
    if data_folder and ids:
        for pattern in _WITH_WORK:
            for path in data_folder.glob(f"{FOLDER}/*/{pattern}"):
                with suppress(OSError):
                    data = path.read_bytes()
                    if any(id in data for id in ids):
                        path.unlink()
