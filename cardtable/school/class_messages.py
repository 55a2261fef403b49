"""All that passes between the laptops of a class, by folder, by file or by any other way.

A message is JSON, with its kind under `message`. `outbox` makes them, and `inbox` applies them.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardtable.engine.files import Fields, field_of, items_of, number_of, parse_fields
from cardtable.school.lessons import Lesson, lesson_from
from cardtable.school.pupils import Pupil, id_of, ids_of, pupil_fields, pupil_from, tidy
from cardtable.school.result_files import Work, work_fields, work_from
from cardtable.words import Problem, msg

FORMAT = 1
LARGEST_COUNTER = 2**53


class Roster(NamedTuple):
    class_id: str
    name: str = ""
    archived: bool = False
    # Whoever is not among them has left.
    pupils: tuple[Pupil, ...] = ()
    # Pupils who are no more, each with the pupil they were merged into, or "" if deleted.
    gone: Mapping[str, str] = {}
    # Classes that have been merged into this one.
    absorbed: tuple[str, ...] = ()
    counter: int = 0
    desk: str = ""


class Plan(NamedTuple):
    """The lessons in force: at most one for everybody, and any for chosen pupils."""

    class_id: str
    lessons: tuple[Lesson, ...] = ()
    # Whether the lesson file for Cardtable 0.1 lists the pupils.
    with_names: bool = True
    counter: int = 0
    desk: str = ""


class Pause(NamedTuple):
    class_id: str
    paused: bool = False
    counter: int = 0
    desk: str = ""


class Profile(NamedTuple):
    """A pupil's settings, each as a counter and a value in JSON."""

    pupil: str
    settings: Mapping[str, tuple[int, str]]


class Mistake(NamedTuple):
    pupil: str
    skill: str
    operation: str
    operands: tuple[int, ...]
    # Each wrong answer, in order.
    said: tuple[str, ...]


class Status(NamedTuple):
    """What one laptop is doing. It holds no child's name."""

    class_id: str
    laptop: str
    name: str = ""
    pupils: tuple[str, ...] = ()
    game: str = ""  # empty away from a table
    lesson: str = ""
    paused: bool = False
    mistakes: tuple[Mistake, ...] = ()  # newest first
    stuck: tuple[str, ...] = ()
    closed: bool = False
    # The program's run, a count that rises within it, and the laptop's clock.
    run: str = ""
    beat: int = 0
    at: int = 0


class Shelved(NamedTuple):
    """In a backup alone: a lesson that the class was given, or with no time, one of the library."""

    lesson: Lesson
    at: int = 0


# What the desk says. Of two of a kind, that with the higher counter stands.
Order = Roster | Plan | Pause
Message = Order | Profile | Status | Work | Shelved


def kind_of(message: Message) -> str:
    return type(message).__name__.lower()


def travels(setting: str) -> bool:
    """Whether a profile can hold the setting of this name."""
    return setting.isidentifier() and setting.isascii()


def encode(message: Message, *, for_backup: bool = False) -> bytes:
    """One line of ASCII. Only a backup says which pupils have left, and their school numbers."""
    fields: dict[str, Any] = message._asdict()
    match message:
        case Work():
            fields = work_fields(message)
        case Roster():
            fields["pupils"] = [pupil_fields(each, whole=for_backup) for each in message.pupils]
        case Plan():
            fields["lessons"] = [each.fields() for each in message.lessons]
        case Shelved():
            fields["lesson"] = message.lesson.fields()
        case Profile():
            fields["settings"] = {
                name: {"counter": counter, "value": value}
                for name, (counter, value) in sorted(message.settings.items())
            }
        case Status():
            fields["mistakes"] = [each._asdict() for each in message.mistakes]
    return json.dumps({"format": FORMAT, "message": kind_of(message), **fields}).encode()


def decode(data: bytes) -> Message:
    """Raises a Problem for anything else. A result file of Cardtable 0.1 is a message too."""
    fields = parse_fields(data, FORMAT)
    reader = _READERS.get(field_of(fields, "message", str, "work"))
    if not reader:
        raise Problem(msg("The file is JSON, but it is not one of Cardtable's."))
    return reader(fields)


def _text(fields: Fields, key: str) -> str:
    return tidy(field_of(fields, key, str, ""))


def _signature(fields: Fields) -> tuple[int, str]:
    return number_of(fields, "counter", LARGEST_COUNTER), _text(fields, "desk")


def _roster(fields: Fields) -> Roster:
    id, name, gone = (
        id_of(fields, "class_id"),
        _text(fields, "name"),
        field_of(fields, "gone", dict),
    )
    pupils = (pupil_from(each) for each in items_of(fields, "pupils", dict))
    return Roster(
        id,
        name,
        field_of(fields, "archived", bool),
        tuple(each._replace(class_id=id, class_name=name) for each in pupils),
        {old: id_of(gone, old, "") for old in ids_of({"gone": list(gone)}, "gone")},
        ids_of(fields, "absorbed"),
        *_signature(fields),
    )


def _plan(fields: Fields) -> Plan:
    lessons = tuple(map(lesson_from, items_of(fields, "lessons", dict)))
    with_names = field_of(fields, "with_names", bool)
    return Plan(id_of(fields, "class_id"), lessons, with_names, *_signature(fields))


def _pause(fields: Fields) -> Pause:
    return Pause(id_of(fields, "class_id"), field_of(fields, "paused", bool), *_signature(fields))


def _profile(fields: Fields) -> Profile:
    written, settings = field_of(fields, "settings", dict), {}
    for name in written:
        each = field_of(written, name, dict)
        value = field_of(each, "value", str)
        if travels(name) and value.isascii():
            settings[name] = number_of(each, "counter", LARGEST_COUNTER), value
    return Profile(id_of(fields, "pupil"), settings)


def _mistake(fields: Fields) -> Mistake:
    return Mistake(
        id_of(fields, "pupil"),
        _text(fields, "skill"),
        _text(fields, "operation"),
        tuple(items_of(fields, "operands", int)),
        tuple(map(tidy, items_of(fields, "said", str))),
    )


def _status(fields: Fields) -> Status:
    return Status(
        class_id=id_of(fields, "class_id"),
        laptop=id_of(fields, "laptop"),
        name=_text(fields, "name"),
        pupils=ids_of(fields, "pupils"),
        game=_text(fields, "game"),
        lesson=_text(fields, "lesson"),
        paused=field_of(fields, "paused", bool),
        mistakes=tuple(map(_mistake, items_of(fields, "mistakes", dict))),
        stuck=ids_of(fields, "stuck"),
        closed=field_of(fields, "closed", bool),
        run=_text(fields, "run"),
        beat=number_of(fields, "beat", LARGEST_COUNTER),
        at=number_of(fields, "at", LARGEST_COUNTER),
    )


def _shelved(fields: Fields) -> Shelved:
    return Shelved(lesson_from(field_of(fields, "lesson", dict)), number_of(fields, "at", 2**40))


_READERS: dict[str, Callable[[Fields], Message]] = {
    "roster": _roster,
    "plan": _plan,
    "pause": _pause,
    "profile": _profile,
    "status": _status,
    "work": work_from,
    "shelved": _shelved,
}
