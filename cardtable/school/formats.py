"""Makes the serialisers of the files and messages that a school's laptops exchange."""

from typing import TYPE_CHECKING

from cardtable.school.pupils import DESK_ONLY, Pupil

if TYPE_CHECKING:
    from cardtable.serialization import Serializer


def new_serializer(*, for_backup: bool = False) -> "Serializer":
    """Only a backup holds all of a pupil."""
    from cardtable.serialization import Serializer  # the first screen does without cattrs

    serializer = Serializer(names_keys=True)
    if not for_backup:
        serializer.omit(Pupil, DESK_ONLY)
    return serializer
