"""Keeps the lessons that a teacher has set up for a later day. They stay on the desk until then."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from attrs import evolve

from cardtable.school.classes import new_id
from cardtable.school.laptop import Laptop, stored_lesson
from cardtable.school.lessons import Lesson
from cardtable.school.storage.settings import SettingStore

# Their owner in the settings table, where each has a row.
_OWNER = "#planned"


class PlannedLesson(NamedTuple):
    # The day in ISO form, a space, and an id.
    key: str
    day: date
    # Its `only` says whom it is for.
    lesson: Lesson


class PlannedLessons:
    def __init__(self, laptop: Laptop) -> None:
        self._laptop, self._store = laptop, SettingStore(laptop.database)

    def of_class(self, class_id: str) -> list[PlannedLesson]:
        """By day, with a lesson for everybody before those for groups, which it would replace."""
        found, gone = [], self._laptop.pupils.gone()
        merged = {each.id for each in self._laptop.classes.all() if each.merged_into == class_id}
        for key, stored in self._store.of(_OWNER).items():
            if (lesson := stored_lesson(stored.value)) and lesson.class_id in {class_id, *merged}:
                lesson = evolve(lesson.after_merges(gone), class_id=class_id)
                with suppress(ValueError):
                    found.append(PlannedLesson(key, date.fromisoformat(key[:10]), lesson))
        return sorted(found, key=lambda each: (each.day, bool(each.lesson.only)))

    def due(self, class_id: str) -> list[PlannedLesson]:
        """Today's. One whose day has passed stays in the list, but is no longer offered."""
        return [each for each in self.of_class(class_id) if each.day == date.today()]

    def add(self, class_id: str, lesson: Lesson, day: date, only: Sequence[str] = ()) -> str:
        """Returns its key."""
        key = f"{day.isoformat()} {new_id()}"
        self.change(key, evolve(lesson, id="", class_id=class_id, only=tuple(only)))
        return key

    def change(self, key: str, lesson: Lesson) -> None:
        self._store.put(_OWNER, key, lesson.to_json())

    def restore(self, key: str, lesson: Lesson) -> None:
        """Adds one from a backup, unless it is here already."""
        if self._store.value(_OWNER, key) is None:
            self.change(key, lesson)

    def remove(self, key: str) -> None:
        self._store.delete(_OWNER, key)
