"""Reads version 1 of a room's files, which held Python class paths and positional fields."""

from typing import Any

# These are the names that version 1 stored. They must not follow the classes.
_FIELDS = {
    "cardtable.room.members.Membership": "name key removed pupils unfinished",
    "cardtable.room.link.Ticket": "welcome address",
    "cardtable.room.dealing.Saved": "id choice owners record pupils",
    "cardtable.room.messages.Welcome": "room name class_id laptop key",
    "cardtable.room.messages.Choice": "game seats options computer",
    "cardtable.room.messages.Report": (
        "key seat pupil game step opponent finished won hints asked final"
    ),
    "cardtable.coach.record.Asked": "id at skill operation operands choices attempts",
    "cardtable.coach.record.Attempt": "given right seconds help",
}


def from_version_1(value: Any) -> Any:
    """Gives each field its name. Raises ValueError for what version 1 never wrote."""
    if not isinstance(value, list):
        return value
    tag, *stored = value
    parts = [from_version_1(each) for each in stored]
    if tag in ("tuple", "list"):
        return parts
    if tag == "map" and all(isinstance(key, str) for key in parts[::2]):
        return dict(zip(parts[::2], parts[1::2], strict=True))
    if isinstance(tag, str) and tag in _FIELDS:
        return dict(zip(_FIELDS[tag].split(), parts, strict=True))
    raise ValueError(f"unknown tag: {tag!r}")
