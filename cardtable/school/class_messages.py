"""Declares all that passes between the laptops of a class, by folder, by file or by room.

A message is JSON, with its tag under `message`. `outbox` makes them, and `inbox` applies them.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

from cardtable.engine.files import checked_type, field_of, parse_fields
from cardtable.field_types import Check, UnfitValue, at_most
from cardtable.school.formats import new_serializer
from cardtable.school.lessons import Lesson, lesson_from
from cardtable.school.pupils import Id, IdOrEmpty, Pupil, Text
from cardtable.school.result_files import ResultFile, Work, as_work, as_written
from cardtable.school.storage.settings import StoredSetting
from cardtable.words import Problem, msg

if TYPE_CHECKING:
    from cardtable.serialization import Serializer

# Format 2 added locks, and sealed and signed messages. A plain result is still format 1.
FORMAT = 2
NOT_OURS = msg("The file is JSON, but it is not one of Cardtable's.")


def _checked_key(text: str) -> str:
    if len(text) != 64 or text.strip("0123456789abcdef"):
        raise UnfitValue(NOT_OURS, text)
    return text


def _travelling(settings: Mapping[str, StoredSetting]) -> dict[str, StoredSetting]:
    return {k: each for k, each in settings.items() if travels(k) and each.value.isascii()}


# Milliseconds since 1970, or else one more than the last, so that it always rises.
Counter = Annotated[int, at_most(2**53)]
_Key = Annotated[str, Check(_checked_key)]


class Roster(NamedTuple):
    class_id: Id
    name: Text = ""
    archived: bool = False
    year: Annotated[int, at_most(6)] | None = None
    pupils: tuple[Pupil, ...] = ()
    # Pupils who are no more, each with the pupil they were merged into, or "" if deleted.
    gone: Mapping[Id, IdOrEmpty] = {}
    # Those of them whom nobody may bring back.
    erased: tuple[Id, ...] = ()
    # Classes that have been merged into this one.
    absorbed: tuple[Id, ...] = ()
    # When each pupil last changed, and under "" the class itself. One who is here and neither
    # among the `pupils` nor `gone` has left.
    changed: Mapping[IdOrEmpty, Counter] = {}
    counter: Counter = 0
    desk: Text = ""


class Plan(NamedTuple):
    """The lessons in force: at most one for everybody, and any for chosen pupils."""

    class_id: Id
    lessons: tuple[Lesson, ...] = ()
    counter: Counter = 0
    desk: Text = ""


class Pause(NamedTuple):
    class_id: Id
    paused: bool = False
    counter: Counter = 0
    desk: Text = ""


class Pin(NamedTuple):
    """Lets a pupil's laptop check the class's PIN."""

    class_id: Id
    digest: Text = ""
    counter: Counter = 0
    desk: Text = ""


class Desks(NamedTuple):
    """Lists the desks that claim a class, with their laptops' names, and those that gave it up."""

    class_id: Id
    claiming: Mapping[Id, Text] = {}
    retired: tuple[Id, ...] = ()
    counter: Counter = 0
    desk: Text = ""


class ClassKey(NamedTuple):
    """What a laptop needs to open a class's messages, and to know its desk's signature."""

    class_id: Id
    secret: _Key
    verify_key: _Key


class Merger(NamedTuple):
    """Sends the laptops of a class that has been merged away on to the class that took it in."""

    class_id: Id
    into: ClassKey | None = None
    counter: Counter = 0
    desk: Text = ""


class Signed(NamedTuple):
    """Holds a desk's message as the very text that it signed."""

    class_id: Id
    text: str
    signature: str


class Sealed(NamedTuple):
    """Holds a message that only the secret half of `public_key` opens."""

    public_key: _Key
    box: str


class Lock(NamedTuple):
    """Says which class this is. Its `box` holds the `ClassKey`, and the pictures open it."""

    class_id: Id
    public_key: _Key
    box: str
    name: Text = ""
    archived: bool = False
    desk_name: Text = ""


class RecoveryCode(NamedTuple):
    """In a backup alone: the code from which all the class's keys are made."""

    class_id: Id
    code: Text


class Profile(NamedTuple):
    """A pupil's settings, each as a counter and a value in JSON."""

    pupil: Id
    settings: Annotated[Mapping[str, StoredSetting], Check(_travelling)]


class Mistake(NamedTuple):
    pupil: Id
    skill: Text
    operation: Text
    operands: tuple[int, ...]
    # Each wrong answer, in order.
    said: tuple[Text, ...]


class Status(NamedTuple):
    """What one laptop is doing. It holds no child's name."""

    class_id: Id
    laptop: Id
    name: Text = ""
    pupils: tuple[Id, ...] = ()
    game: Text = ""  # or "my-deck", and empty away from a table
    lesson: Text = ""
    paused: bool = False
    mistakes: tuple[Mistake, ...] = ()  # newest first
    stuck: tuple[Id, ...] = ()
    closed: bool = False
    # The program's run, a count that rises within it, and the laptop's clock.
    run: Text = ""
    beat: Counter = 0
    at: Counter = 0
    # What the laptop lacks before it can follow the desk.
    needs: Literal["", "upgrade", "pictures"] = ""
    # How long it has waited for a press.
    idle_minutes: Counter = 0


class BackedUpLesson(NamedTuple):
    """In a backup alone: a lesson that was given or is planned, or else one of the library."""

    lesson: Lesson
    at: Annotated[int, at_most(2**40)] = 0
    # A planned lesson's key.
    planned: Text = ""


# What the desk says. Of two of a kind, that with the higher counter stands.
DeskMessage = Roster | Plan | Pause | Pin | Desks | Merger
Message = (
    DeskMessage
    | Signed
    | Sealed
    | Lock
    | ClassKey
    | RecoveryCode
    | Profile
    | Status
    | Work
    | BackedUpLesson
)

# These are stored, and name files. A tag stays the same when its class is renamed.
TAGS: dict[type, str] = {
    Roster: "roster",
    Plan: "plan",
    Pause: "pause",
    Pin: "pin",
    Desks: "desks",
    Merger: "merger",
    Signed: "signed",
    Sealed: "sealed",
    Lock: "lock",
    ClassKey: "key",
    RecoveryCode: "recovery-code",
    Profile: "profile",
    Status: "status",
    Work: "work",
    BackedUpLesson: "shelved",
}
_KINDS = {tag: kind for kind, tag in TAGS.items()}


def kind_of(message: Message) -> str:
    return TAGS[type(message)]


def travels(setting: str) -> bool:
    """Whether a profile can hold the setting of this name."""
    return setting.isidentifier() and setting.isascii()


@cache
def _serializer(for_backup: bool) -> "Serializer":
    serializer = new_serializer(for_backup=for_backup)
    serializer.convert(
        Lesson, Lesson.fields, lambda e: lesson_from(checked_type("lesson", dict, e))
    )
    return serializer


def fields_of(message: Message, *, for_backup: bool = False) -> dict[str, Any]:
    """Only a backup holds what stays at the desk, such as a pupil's school number."""
    record = as_written(message) if isinstance(message, Work) else message
    fields = _serializer(for_backup).to_plain(record)
    if isinstance(message, Work):
        del fields["answers"]
    format = 1 if isinstance(message, Work) else FORMAT
    return {"format": format, "message": kind_of(message), **fields}


def encode(message: Message, *, for_backup: bool = False) -> bytes:
    """Gives one line of ASCII."""
    return json.dumps(fields_of(message, for_backup=for_backup)).encode()


def decode(data: bytes, *, from_backup: bool = False) -> Message:
    """Raises a Problem for anything else. A message with no tag is a result."""
    fields = parse_fields(data, FORMAT)
    kind = _KINDS.get(field_of(fields, "message", str, "work"))
    if not kind:
        raise Problem(NOT_OURS)
    if kind is Work:
        return as_work(_serializer(from_backup).from_file(fields, ResultFile))
    message: Message = _serializer(from_backup).from_file(fields, kind)
    if isinstance(message, Roster):
        id, name = message.class_id, message.name
        pupils = tuple(each._replace(class_id=id, class_name=name) for each in message.pupils)
        return message._replace(pupils=pupils)
    return message
