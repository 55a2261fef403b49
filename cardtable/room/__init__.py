"""Lets laptops play together over a local network. See docs/room.md.

Screens use `server.RoomServer` and `client.RoomClient`. This module alone is light enough to import
at the start: it says whether a grown-up has left this laptop in a room.
"""

from pathlib import Path

from cardtable.school.laptop import Laptop
from cardtable.school.storage.room_files import FOLDER

JOINED, SERVING = "joined.json", "holding.json"


def folder_of(laptop: Laptop) -> Path | None:
    folder = laptop.database.folder
    return folder / FOLDER if folder else None


def was_joined(laptop: Laptop) -> bool:
    """Says whether the laptop was in a room when it last ran: see `RoomClient.come_back`."""
    return _has_file(laptop, JOINED)


def was_serving(laptop: Laptop) -> bool:
    """Says whether the laptop had a room open when it last ran: see `RoomServer.reopen`."""
    return _has_file(laptop, SERVING)


def _has_file(laptop: Laptop, name: str) -> bool:
    folder = folder_of(laptop)
    return bool(laptop.admin.rooms and folder and (folder / name).exists())
