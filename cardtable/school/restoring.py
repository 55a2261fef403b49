"""Restores a backup with the deleted pupils whom the teacher chooses, and reports what it did."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from cardtable.school.class_messages import Roster
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_library import LessonLibrary
from cardtable.school.pupils import Pupil
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.sync import backups
from cardtable.school.sync.bundles import read_bundle
from cardtable.words import Problem, about_file, msg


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
    return _deleted(laptop, _roster_in(path))


def restore(laptop: Laptop, path: Path, bring_back: Collection[str] = ()) -> Restored:
    """Adds what is missing, and overwrites nothing newer."""
    roster = _roster_in(path)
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


def _roster_in(path: Path) -> Roster:
    if isinstance(roster := next(read_bundle(path)), Roster):
        return roster
    raise Problem(about_file(path, Problem(msg("This is not the backup of a class."))))


def _deleted(laptop: Laptop, roster: Roster) -> list[Pupil]:
    gone, erased = laptop.pupils.gone(), laptop.pupils.erased()
    deleted = (each for each in roster.pupils if gone.get(each.id) == "" and each.id not in erased)
    return [each._replace(class_id=roster.class_id) for each in deleted]


def _counts(laptop: Laptop, class_id: str) -> tuple[int, int, int]:
    library = LessonLibrary(laptop.database)
    lessons = len(library.all()) + len(library.given(class_id))
    return len(laptop.pupils.everyone()), len(laptop.results.stamps()), lessons
