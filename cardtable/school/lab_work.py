"""Stores what pupils predict, explain and invent in a lesson's investigation.

Each part is one of a pupil's settings, so it reaches the desk sealed, in their profile.
"""

import json
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardtable.engine.files import Fields, field_of, parse_fields
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Activity, Lesson, activity_from
from cardtable.school.storage.database import Database
from cardtable.school.storage.settings import SettingStore
from cardtable.words import Problem, one_line

_FORMAT = 1
_LONGEST_TEXT = 600
_PREFIX = "lab_"


class LabWork(NamedTuple):
    # The key of an answer, or the number of a rule set. It is None until they predict.
    prediction: str | int | None = None
    explanation: str = ""
    invention: Activity | None = None


def note_prediction(laptop: Laptop, prediction: str | int) -> None:
    """Only the first stands, since a later one is made knowing the result."""
    _note(laptop, "prediction", prediction, replaces=False)


def note_explanation(laptop: Laptop, explanation: str) -> None:
    _note(laptop, "explanation", explanation)


def note_invention(laptop: Laptop, invention: Activity) -> None:
    _note(laptop, "invention", invention.to_json())


def work_in(database: Database, pupil: str, lesson: Lesson) -> LabWork:
    """Another laptop wrote it, so a part that cannot be read is left out."""
    part = partial(_stored, SettingStore(database), pupil, lesson)
    prediction, explanation = part("prediction").get("value"), part("explanation").get("value")
    invention = None
    with suppress(Problem):
        invention = activity_from(field_of(part("invention"), "value", dict))
    return LabWork(
        prediction if isinstance(prediction, str | int) else None,
        one_line(explanation[:_LONGEST_TEXT]).strip() if isinstance(explanation, str) else "",
        invention,
    )


def exported(database: Database, pupil: str) -> dict[str, Fields]:
    stored = SettingStore(database).of(pupil).items()
    return {name: _parsed(each.value) for name, each in stored if name.startswith(_PREFIX)}


def _note(laptop: Laptop, part: str, value: object, *, replaces: bool = True) -> None:
    """For all who are signed in, if their lesson is an investigation."""
    lesson, store = laptop.lesson, SettingStore(laptop.database)
    if not (lesson and lesson.investigation):
        return
    fields, name = {"format": _FORMAT, "lesson": lesson.id, "value": value}, _name(lesson, part)
    for pupil in laptop.playing:
        held = _stored(store, pupil.id, lesson, part)
        if held != fields and (replaces or not held):
            write = partial(store.choose, pupil.id, name, json.dumps(fields))
            laptop.database.queue(write, ("setting", pupil.id, name))
    laptop.database.flush()


def _name(lesson: Lesson, part: str) -> str:
    """By investigation and not by lesson, so that a profile does not grow for ever."""
    return f"{_PREFIX}{lesson.investigation.replace('-', '_')}_{part}"


def _stored(store: SettingStore, pupil: str, lesson: Lesson, part: str) -> Fields:
    fields = _parsed(store.value(pupil, _name(lesson, part)) or "")
    return fields if fields.get("lesson") == lesson.id else {}


def _parsed(text: str) -> Fields:
    with suppress(Problem):
        return parse_fields(text.encode(), _FORMAT)
    return {}
