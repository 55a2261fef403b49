"""Reads the `.cardlesson` files that people have put in a class folder."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from cardtable.school.classes import SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_files import class_named_by
from cardtable.school.lessons import SUFFIX, Lesson, read_lesson
from cardtable.school.storage.files import write_atomically
from cardtable.school.sync.folder import entries
from cardtable.words import Msg, Problem

_ENDED = ".ended"


class LessonFolder:
    def __init__(self, laptop: Laptop, folder: Path) -> None:
        self._laptop, self._folder = laptop, folder
        self.faults: list[Msg] = []
        # Oldest first. These files have no counter, so their dates are all that there is.
        self.lessons: dict[Path, Lesson] = {}
        found = entries(folder).values()
        self._ended = [Path(each) for each in found if each.name.lower().endswith(SUFFIX + _ENDED)]
        files = [each for each in found if each.name.lower().endswith(SUFFIX)]
        for entry in sorted(files, key=lambda each: (each.stat().st_mtime, each.name)):
            try:
                self.lessons[Path(entry)] = read_lesson(Path(entry))
            except Problem as problem:
                self.faults.append(problem.message)

    def dropped(self) -> list[Lesson]:
        """Leaves out homework, and the copies of its plan that a desk with Cardtable 0.2 made."""
        return [e for path, e in self.lessons.items() if not (e.homework or _is_a_copy(path, e))]

    def class_of(self, lesson: Lesson) -> str | None:
        """Empty for a lesson that is for anybody, and None for a class that is unknown here."""
        if group := class_named_by(self._laptop.database, lesson):
            return group.id
        return None if lesson.class_id or lesson.pupils or lesson.class_name else ""

    def clear(self, group: SchoolClass, plan: int) -> None:
        """Ends the class's files that are older than the plan with this counter."""
        for path, lesson in list(self.lessons.items()):
            if self.class_of(lesson) != group.id or lesson.homework:
                continue
            if _is_a_copy(path, lesson):
                path.unlink()
            elif plan > group.cleared:
                path.replace(ended := path.with_name(path.name + _ENDED))
                self._ended.append(ended)
            else:
                continue
            del self.lessons[path]
        if plan > group.cleared:
            self._laptop.classes.change(group.id, cleared=plan)

    def remove(self, deleted: Collection[str], own: Collection[str]) -> None:
        """Takes out deleted pupils, and the desk's `own` from a lesson that has ended.

        A file keeps its date, or an old lesson would become the newest.
        """
        lessons = dict(self.lessons)
        for path in self._ended if deleted or own else ():
            with suppress(Problem):
                lessons[path] = read_lesson(path)
        for path, lesson in lessons.items():
            unwanted = {*deleted, *(own if path in self._ended else ())}
            staying = tuple(each for each in lesson.pupils if each.id not in unwanted)
            if staying != lesson.pupils:
                dated = path.stat().st_mtime
                write_atomically(path, evolve(lesson, pupils=staying).to_json().encode())
                os.utime(path, (dated, dated))


def _is_a_copy(path: Path, lesson: Lesson) -> bool:
    """A sync service's conflicted copy has the same words somewhere in its name."""
    return "class-lesson" in path.name and bool(lesson.class_id) and not lesson.sealed
