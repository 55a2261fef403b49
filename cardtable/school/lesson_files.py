"""Takes in `.cardlesson` files, whose pupils give way to any roster from a desk."""

from collections.abc import Iterable
from contextlib import suppress

from attrs import evolve

from cardtable.school.classes import Role, SchoolClass, new_id
from cardtable.school.lessons import Lesson, parse_lesson
from cardtable.school.pupils import folded
from cardtable.school.storage.classes import ClassStore
from cardtable.school.storage.database import Database
from cardtable.school.storage.lessons import LessonStore
from cardtable.school.storage.pupils import PupilStore
from cardtable.words import Problem

_FROM_FILES = (Role.HEARD, Role.HOMEWORK)


def class_named_by(database: Database, lesson: Lesson) -> SchoolClass | None:
    """The known class that a lesson is for: by its id, its pupils, or else its name."""
    classes = {each.id: each for each in ClassStore(database).all()}
    found = classes.get(lesson.class_id)
    if not found and lesson.pupils:
        known = {each.id: each.class_id for each in PupilStore(database).everyone()}
        found = next(
            (classes[id] for p in lesson.pupils if (id := known.get(p.id)) in classes), None
        )
    if not (found or lesson.class_id) and lesson.class_name:
        # With other pupils, it is another teacher's class of the same name.
        able = (e for e in classes.values() if e.role == Role.HEARD or not lesson.pupils)
        found = next((e for e in able if folded(e.name) == folded(lesson.class_name)), None)
    return found and classes.get(found.merged_into, found)


def take_in(database: Database, lesson: Lesson) -> str:
    """Keep the lesson's pupils. Returns its class's id, which is empty if it is for anybody."""
    with database.transaction():
        group = class_named_by(database, lesson)
        if not (group or lesson.pupils):
            return ""
        role = Role.HOMEWORK if lesson.homework else Role.HEARD
        name = lesson.class_name or next((each.class_name for each in lesson.pupils), "")
        group = group or SchoolClass(lesson.class_id or new_id(), name, role)
        if group.role in _FROM_FILES:
            theirs = {each.id for each in ClassStore(database).all(*_FROM_FILES)}
            others = {e.id for e in PupilStore(database).everyone() if e.class_id not in theirs}
            ClassStore(database).add(group.id, group.name, role)
            for pupil in lesson.pupils:
                if pupil.id not in others:
                    PupilStore(database).follow(pupil._replace(class_id=group.id))
        return group.id


def dropped_lessons(database: Database) -> dict[str, Lesson]:
    """Those that somebody has copied into the class folder, by class."""
    lessons = {}
    for id, (_, body) in LessonStore(database).dropped().items():
        with suppress(Problem):
            lessons[id] = parse_lesson(body)
    return lessons


def note_dropped(
    database: Database, oldest_first: Iterable[Lesson], here: Iterable[str], *, all_read: bool
) -> set[str]:
    """Take up each class's newest, and end those of the classes `here` that have none.

    Nothing ends unless the files were `all_read`. Returns the classes that have one.
    """
    store = LessonStore(database)
    marks = {id: mark for id, (mark, _) in store.dropped().items()}
    newest = {}
    for lesson in oldest_first:
        group = class_named_by(database, lesson)
        newest[group.id if group else take_in(database, lesson)] = lesson
    from_upgrade = {id for id, mark in marks.items() if not mark}
    ended = (marks.keys() & here | from_upgrade) - newest.keys() if all_read else ()
    with database.transaction():
        store.end_dropped(*ended)
        for id, lesson in newest.items():
            if marks.get(id) != lesson.mark:
                take_in(database, lesson)
                store.note_dropped(id, lesson.mark, evolve(lesson, pupils=(), sealed=()).to_json())
    return set(newest)
