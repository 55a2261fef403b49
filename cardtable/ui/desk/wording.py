"""Builds the phrases that several of the desk's pages use."""

from collections.abc import Sequence

from cardtable.school.child.players import animal_of
from cardtable.school.pupils import Pupil
from cardtable.ui.desk.cells import TableCell
from cardtable.words import Msg, all_of, nmsg

_MOST_NAMED = 6


def pupil_cell(pupil: Pupil, text: str = "") -> TableCell:
    return TableCell(text or pupil.full_name, animal=animal_of(pupil))


def some_of(names: Sequence[str]) -> str:
    """Their names, or their number if they are many."""
    many = len(names) > _MOST_NAMED
    return str(nmsg("{n} pupil", "{n} pupils", n=len(names)) if many else all_of(names))


def unread(faults: Sequence[Msg], most: int) -> list[Msg]:
    """How many files could not be read, and why for the first few."""
    count = nmsg("{n} file was not read.", "{n} files were not read.", n=len(faults))
    return [count, *faults[:most]] if faults else []
