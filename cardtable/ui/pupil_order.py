"""Sorts pupils in the order in which screens and sheets list them."""

from cardtable.art.collation import alphabetical
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil


def pupils_in_order(laptop: Laptop) -> list[Pupil]:
    return alphabetical(laptop.pupils.all(), lambda pupil: (pupil.class_name, pupil.full_name))
