"""The `.cardlesson` files in a class folder: those copied there, and that for Cardtable 0.1."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from cardtable.school.class_messages import Plan
from cardtable.school.classes import SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_files import class_named_by
from cardtable.school.lessons import HANDED_OUT, SUFFIX, Lesson, read_lesson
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
        """Not homework, nor a desk's copy of its plan."""
        return [
            lesson
            for path, lesson in self.lessons.items()
            if not (lesson.homework or (path.name == HANDED_OUT and lesson.class_id))
        ]

    def class_of(self, lesson: Lesson) -> str | None:
        """Empty for a lesson that is for anybody, and None for a class that is unknown here."""
        if group := class_named_by(self._laptop.database, lesson):
            return group.id
        return None if lesson.class_id or lesson.pupils or lesson.class_name else ""

    def mirror(self, group: SchoolClass, plan: Plan) -> None:
        """Clear what the plan replaces, and keep its lesson where Cardtable 0.1 looks for one."""
        path = self._folder / HANDED_OUT
        if plan.counter > group.cleared:
            for old, lesson in list(self.lessons.items()):
                if self.class_of(lesson) in (group.id, "") and not lesson.homework:
                    old.unlink() if old == path else old.replace(old.with_name(old.name + _ENDED))
                    del self.lessons[old]
            self._laptop.classes.change(group.id, cleared=plan.counter)
        there = self.lessons.get(path)
        if there and there.class_id != group.id:
            return
        wanted = next((each for each in plan.lessons if not each.only), None)
        if wanted:
            pupils = self._laptop.pupils.of_class(group.id) if plan.with_names else []
            wanted = evolve(wanted, class_id=group.id, class_name=group.name, pupils=tuple(pupils))
            if not there or there.mark != wanted.mark:
                write_atomically(path, wanted.to_json().encode())
                self.lessons[path] = wanted
        elif there:
            path.unlink()
            del self.lessons[path]

    def remove(self, deleted: Collection[str]) -> None:
        """A file keeps its date, or an old lesson would become the newest."""
        lessons = dict(self.lessons)
        for path in self._ended if deleted else ():
            with suppress(Problem):
                lessons[path] = read_lesson(path)
        for path, lesson in lessons.items():
            staying = tuple(each for each in lesson.pupils if each.id not in deleted)
            if staying != lesson.pupils:
                dated = path.stat().st_mtime
                write_atomically(path, evolve(lesson, pupils=staying).to_json().encode())
                os.utime(path, (dated, dated))
