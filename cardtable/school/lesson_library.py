"""The teacher's named lessons, and the list of those that have been given."""

import time
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve

from cardtable.play.starting import fresh_seed
from cardtable.school.classes import new_id
from cardtable.school.lessons import Lesson, parse_lesson
from cardtable.school.pupils import tidy
from cardtable.school.storage.database import Database
from cardtable.words import Problem


class Given(NamedTuple):
    """A lesson or homework as a class had it. Results carry its `lesson.id`."""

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
        self._database = database

    def all(self) -> list[Lesson]:
        found = self._read("SELECT CAST(body AS BLOB), 0 FROM library")
        return sorted((each.lesson for each in found), key=lambda each: each.name.casefold())

    def save(self, lesson: Lesson) -> Lesson:
        """Replaces the one with its id. A lesson with no id is given one."""
        blank = evolve(lesson, pupils=(), only=(), class_name="", class_id="", homework=False)
        kept = evolve(blank, id=lesson.id or new_id(), title=tidy(lesson.title))
        parse_lesson(kept.to_json().encode())  # one with no games is refused, and not lost later
        self._database.write([("REPLACE INTO library VALUES (?, ?)", [kept.id, kept.to_json()])])
        return kept

    def delete(self, id: str) -> None:
        self._database.write([("DELETE FROM library WHERE id = ?", [id])])

    def give(self, lesson: Lesson, class_id: str) -> Lesson:
        self.note_given(given := new_giving(lesson, class_id))
        return given

    def note_given(self, given: Lesson) -> None:
        noting = "INSERT INTO given (class_id, at, body) VALUES (?, ?, ?)"
        self._database.write([(noting, [given.class_id, time.time(), given.to_json()])])

    def given(self, class_id: str) -> list[Given]:
        """Newest first."""
        query = "SELECT CAST(body AS BLOB), at FROM given WHERE class_id = ? ORDER BY sequence DESC"
        return self._read(query, class_id)

    def restore(self, lesson: Lesson, at: float) -> None:
        """From a backup, unless it is here already."""
        if not at:
            adding = "INSERT OR IGNORE INTO library VALUES (?, ?)"
            self._database.write([(adding, [lesson.id, lesson.to_json()])])
        else:
            adding = """INSERT INTO given (class_id, at, body) SELECT ?1, ?2, ?3
                WHERE NOT EXISTS (SELECT 1 FROM given WHERE class_id = ?1 AND instr(body, ?4))"""
            self._database.write([(adding, [lesson.class_id, at, lesson.to_json(), lesson.id])])

    def _read(self, query: str, *values: str) -> list[Given]:
        found = []
        for body, at in self._database.read(query, values):
            with suppress(Problem):
                found.append(Given(parse_lesson(body), at))
        return found
