"""Decides which PINs guard this laptop's window."""

from cardtable.school import pin
from cardtable.school.classes import KEPT_HERE
from cardtable.school.laptop import Laptop


def is_desk(laptop: Laptop) -> bool:
    return bool(laptop.classes.all(*KEPT_HERE))


def needs_new_pin(laptop: Laptop) -> bool:
    """Says whether the desk has a class and no PIN, as after an import by command or an upgrade."""
    return bool(laptop.folder) and not pin.stored_digest(laptop.folder) and is_desk(laptop)
