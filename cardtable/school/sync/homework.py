"""Writes homework as a lesson file with no names, and takes in the work that comes back."""

from pathlib import Path

from attrs import evolve

from cardtable.school import lessons
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work
from cardtable.school.storage.files import safe_name, write_atomically
from cardtable.school.sync import inbox, outbox
from cardtable.school.sync.bundles import bundle, read_bundle
from cardtable.words import Problem, about_file, msg

SUFFIX = ".cardwork"


def write_file(lesson: Lesson, folder: Path) -> Path:
    """Writes one file with every version. It names no child, and tells no child's level."""
    path = folder / (safe_name(f"{lesson.class_name[:15]} {lesson.name[:40]}") + lessons.SUFFIX)
    if _is_anothers(path, lesson):
        path = path.with_stem(f"{path.stem}-{lesson.class_id}")
    write_atomically(path, evolve(lesson, pupils=(), only=(), versions={}).to_json().encode())
    return path


def _is_anothers(path: Path, lesson: Lesson) -> bool:
    try:
        return lessons.read_lesson(path).class_id != lesson.class_id
    except Problem:
        return False


def work_done(laptop: Laptop) -> list[Work]:
    """At home: the answers to the homework that is open, and nothing else that was played."""
    lesson = laptop.lesson
    if not (lesson and lesson.homework):
        return []
    laptop.database.flush()
    id, name = lesson.class_id, lesson.class_name
    # A class's laptop has the work of classmates too.
    at_home = {"", *(each.id for each in laptop.classes.all(Role.HOMEWORK))}
    signed_in = {each.id for each in laptop.playing}
    own = (e for e in laptop.pupils.everyone() if e.class_id in at_home or e.id in signed_in)
    pupils = (each._replace(class_id=id, class_name=name) for each in own)
    found = (each for pupil in pupils for each in outbox.all_about(laptop, pupil, lesson.id))
    return [each for each in found if isinstance(each, Work)]


def work_file(laptop: Laptop) -> bytes:
    if works := work_done(laptop):
        return bundle(works)
    raise Problem(msg("There is no homework to save yet. Play a game first."))


def hand_in(laptop: Laptop, path: Path) -> list[Pupil]:
    """At the desk. Returns whose work it was. A new sender waits under "Who is this?"."""
    works = [each for each in read_bundle(path) if isinstance(each, Work)]
    taken = inbox.apply_work(laptop, works, pass_on=True)
    if not taken:
        message = msg("This homework belongs to no pupil of this desk.")
        raise Problem(about_file(path, Problem(message)))
    gone, senders = laptop.pupils.gone(), {each.pupil.id: each.pupil for each in taken}
    return [laptop.pupils.find(gone.get(id, id)) or each for id, each in senders.items()]
