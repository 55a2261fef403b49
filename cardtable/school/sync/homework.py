"""Homework goes out as a lesson file for each child, and comes back as one file of work."""

from pathlib import Path

from attrs import evolve

from cardtable.school import lessons
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import Pupil, short_names
from cardtable.school.result_files import Work
from cardtable.school.storage.files import safe_name, write_atomically
from cardtable.school.sync import inbox, outbox
from cardtable.school.sync.bundles import bundle, read_bundle
from cardtable.words import Problem, about_file, msg

SUFFIX = ".cardwork"


def write_files(lesson: Lesson, pupils: list[Pupil], folder: Path) -> list[Path]:
    """None holds another child's name, or takes the place of another child's file."""
    paths, taken, names = [], set(), short_names(pupils)
    for pupil in pupils:
        name = safe_name(f"{names[pupil.id][:30]} {lesson.name}")
        if name.casefold() in taken or _is_anothers(folder / (name + lessons.SUFFIX), pupil):
            name = f"{name}-{pupil.id}"
        taken.add(name.casefold())
        paths.append(folder / (name + lessons.SUFFIX))
        own = evolve(lesson, homework=True, pupils=(pupil,), only=())
        write_atomically(paths[-1], own.to_json().encode())
    return paths


def _is_anothers(path: Path, pupil: Pupil) -> bool:
    try:
        return [each.id for each in lessons.read_lesson(path).pupils] != [pupil.id]
    except Problem:
        return False


def work_done(laptop: Laptop) -> list[Work]:
    """At home: the answers to the homework that is open, and nothing else that was played."""
    lesson = laptop.lesson
    if not (lesson and lesson.homework):
        return []
    laptop.database.flush()
    pupils = (each for each in laptop.pupils.everyone() if each.class_id == lesson.class_id)
    found = (each for pupil in pupils for each in outbox.all_about(laptop, pupil, lesson.id))
    return [each for each in found if isinstance(each, Work)]


def work_file(laptop: Laptop) -> bytes:
    if works := work_done(laptop):
        return bundle(works)
    raise Problem(msg("There is no homework to save yet. Play a game first."))


def hand_in(laptop: Laptop, path: Path) -> list[Pupil]:
    """At the desk. Returns whose work it was."""
    works = [each for each in read_bundle(path) if isinstance(each, Work)]
    taken = inbox.apply_work(laptop, works, pass_on=True)
    if not taken:
        message = msg("This homework belongs to no pupil of this desk.")
        raise Problem(about_file(path, Problem(message)))
    return list({each.pupil.id: each.pupil for each in taken}.values())
