"""Defines a school class, and the roles that a laptop can have in one."""

import secrets
from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    """Says what a class is to this laptop. The values are stored."""

    OWN = "own"  # this is its desk, whose roster every other laptop follows
    LISTED = "listed"  # its names were put in here, and it has been given to no other laptop
    FOLLOWED = "followed"  # another desk's roster
    HEARD = "heard"  # known only from a lesson file or from results
    HOMEWORK = "homework"  # known at home, from one child's homework
    MERGED = "merged"  # now part of another class


# No file or message changes or deletes a pupil of these.
KEPT_HERE = (Role.OWN, Role.LISTED)


class SchoolClass(NamedTuple):
    id: str
    name: str
    role: str = Role.LISTED
    archived: bool = False
    # Whether it was in the last folder that held any class.
    in_sight: bool = False
    # The class folder's path when it was last given a place there.
    folder: str = ""
    # Whether it is to have a place in whichever folder is reached next.
    wants_folder: bool = False
    # The counter of the last plan that has cleared older lesson files from the folder.
    cleared: int = 0
    merged_into: str = ""
    # Whether the laptop is with this class now.
    current: bool = False
    # From 0, which is Reception, to 6.
    year: int | None = None


def new_id() -> str:
    return secrets.token_hex(8)
