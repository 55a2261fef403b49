"""Saves a class as one file, and restores it from that file on any laptop."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from attrs import evolve

from cardtable.school import name_corrections
from cardtable.school.class_messages import (
    BackedUpLesson,
    Message,
    Pause,
    Pin,
    Plan,
    Profile,
    RecoveryCode,
    Roster,
)
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_library import LessonLibrary
from cardtable.school.planned_lessons import PlannedLessons
from cardtable.school.result_files import Work
from cardtable.school.sync import inbox, joining, outbox
from cardtable.school.sync.bundles import bundle, read_bundle
from cardtable.words import Problem, about_file, msg

SUFFIX = ".cardbackup"


def backup(laptop: Laptop, class_id: str) -> bytes:
    def messages() -> Iterator[Message]:
        roster, *others = outbox.desk_messages_for(laptop, class_id)
        pupils = laptop.pupils.of_class(class_id, archived=True)
        assert isinstance(roster, Roster)
        yield roster._replace(pupils=tuple(pupils))
        yield RecoveryCode(class_id, laptop.keys.recovery_code(class_id))
        yield from others
        library = LessonLibrary(laptop.database)
        yield from map(BackedUpLesson, library.all())
        for lesson, at in reversed(library.given(class_id)):
            yield BackedUpLesson(evolve(lesson, class_id=class_id), max(1, int(at)))
        for key, _, lesson in PlannedLessons(laptop).of_class(class_id):
            yield BackedUpLesson(lesson, planned=key)
        strangers = (each for each in laptop.pupils.strangers() if each.class_id == class_id)
        for pupil in chain(pupils, strangers):
            yield from outbox.all_about(laptop, pupil)
            yield from name_corrections.for_backup(laptop.database, pupil)

    return bundle(messages())


def restore(laptop: Laptop, path: Path) -> str:
    """This laptop becomes the class's desk. Nothing newer is undone. Returns the class's id."""
    messages = read_bundle(path)
    roster = _checked_roster(next(messages), path)
    second = list(islice(messages, 1))
    # A backup from Cardtable 0.2 has no code, and its class gets new keys.
    _take_class(laptop, roster, "".join(e.code for e in second if isinstance(e, RecoveryCode)))
    for message in chain(second, messages):
        if isinstance(message, BackedUpLesson) and message.planned:
            PlannedLessons(laptop).restore(message.planned, message.lesson)
        elif isinstance(message, BackedUpLesson):
            LessonLibrary(laptop.database).restore(message.lesson, message.at)
        elif isinstance(message, Profile):
            inbox.apply(laptop, name_corrections.from_backup(message))
        elif isinstance(message, Work | Plan | Pause | Pin):
            inbox.apply(laptop, message)
    return roster.class_id


def roster_in(path: Path) -> Roster:
    return _checked_roster(next(read_bundle(path)), path)


def _checked_roster(first: Message, path: Path) -> Roster:
    if not isinstance(first, Roster):
        raise Problem(about_file(path, Problem(msg("This is not the backup of a class."))))
    return first


def _take_class(laptop: Laptop, roster: Roster, code: str) -> None:
    """The roster is merged by its dates. Leavers and pupil numbers are in a backup alone."""
    id = roster.class_id
    undated = dict.fromkeys(["", *roster.gone, *(each.id for each in roster.pupils)], 1)
    present = tuple(each for each in roster.pupils if not each.archived)
    with laptop.database.transaction():
        is_its_desk = any(each.id == id for each in laptop.classes.all(Role.OWN))
        if not is_its_desk:
            joining.follow(laptop, id, roster.name, code)
        inbox.apply(laptop, roster._replace(pupils=present, changed=undated | dict(roster.changed)))
        name = (laptop.classes.find(id) or roster).name
        for pupil in roster.pupils:
            if here := laptop.pupils.find(pupil.id):
                laptop.pupils.store(here._replace(number=here.number or pupil.number))
            else:
                laptop.pupils.store(pupil._replace(archived=True, class_name=name))
        if not is_its_desk:
            outbox.take_over(laptop, id, code)
