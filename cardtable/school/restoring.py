"""Restores a backup with the deleted pupils whom the teacher chooses, and reports what it did."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from cardtable.school.class_messages import Roster
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_library import LessonLibrary
from cardtable.school.planned_lessons import PlannedLessons
from cardtable.school.pupils import Pupil
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.sync import backups


class Restored(NamedTuple):
    class_id: str
    # How many of each were added.
    pupils: int
    results: int
    lessons: int
    # How many of the backup's pupils were left out, and why.
    still_deleted: int
    erased: int


def deleted_since(laptop: Laptop, path: Path) -> list[Pupil]:
    """The backup's pupils to ask about: those who have been deleted, but not erased."""
    return _deleted(laptop, backups.roster_in(path))


def restore(laptop: Laptop, path: Path, bring_back: Collection[str] = ()) -> Restored:
    """Adds what is missing, and overwrites nothing newer."""
    roster = backups.roster_in(path)
    before = _counts(laptop, roster.class_id)
    wanted = [each for each in _deleted(laptop, roster) if each.id in bring_back]
    if wanted:
        # Only the class's desk can bring a pupil back, and restoring makes this laptop that.
        backups.restore(laptop, path)
        RosterEditor(laptop).bring_back_from_backup(wanted)
    class_id = backups.restore(laptop, path)
    for pupil in wanted:
        laptop.results.send_again(pupil.id)
    after = _counts(laptop, class_id)
    pupils, results, lessons = (max(0, a - b) for a, b in zip(after, before, strict=True))
    erased = laptop.pupils.erased().intersection(each.id for each in roster.pupils)
    return Restored(class_id, pupils, results, lessons, len(_deleted(laptop, roster)), len(erased))


def _deleted(laptop: Laptop, roster: Roster) -> list[Pupil]:
    ids = laptop.pupils.deleted() - laptop.pupils.erased()
    return [each._replace(class_id=roster.class_id) for each in roster.pupils if each.id in ids]


def _counts(laptop: Laptop, class_id: str) -> tuple[int, int, int]:
    library = LessonLibrary(laptop.database)
    lessons = len(library.all()) + len(library.given(class_id))
    lessons += len(PlannedLessons(laptop).of_class(class_id))
    return len(laptop.pupils.everyone()), len(laptop.results.stamps()), lessons
