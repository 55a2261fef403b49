"""Decides which PINs guard this laptop's window. Commands never ask for one."""

from cardtable.school import pin
from cardtable.school.classes import KEPT_HERE, Role
from cardtable.school.laptop import Laptop
from cardtable.school.storage.database import FILE
from cardtable.school.storage.errors import DatabaseError


def pin_digests(laptop: Laptop) -> set[str] | None:
    """Returns the digests of the PINs that open the gate, or None if no PIN guards it.

    An empty set opens for nobody: no PIN has come from the class, or the data cannot be read.
    """
    own = {pin.stored_digest(laptop.database.data_folder)} - {""}
    try:
        if joined := laptop.joined_classes:
            return {laptop.class_state.pin_digest(each.id) for each in joined} - {""} or own
    except DatabaseError:
        return set()
    return own if own or is_unread(laptop) else None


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


def is_recovery_code(laptop: Laptop, text: str) -> bool:
    classes = laptop.joined_classes or laptop.classes.all(Role.OWN)
    return any(laptop.keys.is_recovery_code(each.id, text) for each in classes)


def needs_new_pin(laptop: Laptop) -> bool:
    """Says whether the desk has a class and no PIN, as after an import by command or an upgrade."""
    is_desk = laptop.classes.all(*KEPT_HERE) and not laptop.joined_classes
    return bool(is_desk and laptop.folder and not pin.stored_digest(laptop.folder))


def share_pin(laptop: Laptop) -> bool:
    """Gives the desk's PIN to each of its classes. Returns whether there is now news to send."""
    digest = pin.stored_digest(laptop.folder)
    if digest in ("", pin.UNREADABLE):
        return False
    behind = [
        c for c in laptop.classes.all(Role.OWN) if laptop.class_state.pin_digest(c.id) != digest
    ]
    for each in behind:
        laptop.class_state.set_pin(each.id, digest)
    return bool(behind)
