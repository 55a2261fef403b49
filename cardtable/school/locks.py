"""Decides which PINs guard this laptop's window."""

from cardtable.school import pin
from cardtable.school.classes import KEPT_HERE
from cardtable.school.laptop import Laptop
from cardtable.school.storage.database import FILE
from cardtable.school.storage.errors import DatabaseError


def pin_digests(laptop: Laptop) -> set[str] | None:
    """Returns the digests of the PINs that open the gate, or None if no PIN guards it.

    An empty set opens for nobody.
    """
    digests = {pin.stored_digest(laptop.database.data_folder)} - {""}
    return digests if digests or is_unread(laptop) else None


def is_unread(laptop: Laptop) -> bool:
    """Says whether there is saved data that cannot be read, and so may hold a class."""
    try:
        if laptop.classes.all() or laptop.folder:
            return False
        path = laptop.database.data_folder / FILE
        return not laptop.pupils.all() and bool(path.stat().st_size)
    except (FileNotFoundError, NotADirectoryError):
        return False
    except (DatabaseError, OSError):
        return True


def is_desk(laptop: Laptop) -> bool:
    return bool(laptop.classes.all(*KEPT_HERE))


def needs_new_pin(laptop: Laptop) -> bool:
    """Says whether the desk has a class and no PIN, as after an import by command or an upgrade."""
    return bool(laptop.folder) and not pin.stored_digest(laptop.folder) and is_desk(laptop)
