"""Keeps the teacher's named lessons, and the list of those that have been given."""

import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve

from cardtable.play.starting import fresh_seed
from cardtable.school.classes import new_id
from cardtable.school.lessons import Lesson, parse_lesson
from cardtable.school.pupils import tidy
from cardtable.school.storage.database import Database
from cardtable.school.storage.lessons import LessonStore
from cardtable.words import Problem


class GivenLesson(NamedTuple):
    """Records a lesson or homework as a class had it. Results carry its `lesson.id`."""

    lesson: Lesson
    at: float


def new_giving(lesson: Lesson, class_id: str) -> Lesson:
    """With a new id, and a new deal unless the cards were chosen."""
    seed = fresh_seed() if lesson.seed is not None and not lesson.is_stacked else lesson.seed
    seed = (seed or 0) if lesson.is_stacked else seed
    given = evolve(lesson, id=new_id(), class_id=class_id, seed=seed, pupils=())
    return parse_lesson(given.to_json().encode())


class LessonLibrary:
    def __init__(self, database: Database) -> None:
        self._store = LessonStore(database)

    def all(self) -> list[Lesson]:
        found = _readable((body, 0) for body in self._store.library())
        return sorted((each.lesson for each in found), key=lambda each: each.name.casefold())

    def save(self, lesson: Lesson) -> Lesson:
        """Replaces the one with its id. A lesson with no id is given one."""
        blank = evolve(lesson, pupils=(), only=(), class_name="", class_id="", homework=False)
        saved = evolve(
            blank,
            versions={},
            sealed=(),
            sealed_groups="",
            id=lesson.id or new_id(),
            title=tidy(lesson.title),
        )
        parse_lesson(saved.to_json().encode())  # one with no games is refused, and not lost later
        self._store.save(saved.id, saved.to_json())
        return saved

    def delete(self, id: str) -> None:
        self._store.delete(id)

    def give(self, lesson: Lesson, class_id: str) -> Lesson:
        self.note_given(given := new_giving(lesson, class_id))
        return given

    def note_given(self, given: Lesson) -> None:
        self._store.note_given(given.class_id, given.id, given.to_json(), time.time())

    def given(self, class_id: str) -> list[GivenLesson]:
        """Newest first."""
        return _readable(self._store.given(class_id))

    def restore(self, lesson: Lesson, at: float) -> None:
        """Add a lesson from a backup, unless it is here already."""
        if at:
            self._store.note_given(lesson.class_id, lesson.id, lesson.to_json(), at)
        else:
            self._store.save(lesson.id, lesson.to_json(), replace=False)


def _readable(rows: Iterable[tuple[bytes, float]]) -> list[GivenLesson]:
    found = []
    for body, at in rows:
        with suppress(Problem):
            found.append(GivenLesson(parse_lesson(body), at))
    return found
