"""A class folder, as the tests use it."""

import time
from contextlib import suppress

from attrs import evolve

from cardtable import tasks
from cardtable.games import new_game
from cardtable.school import pin
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_messages import Sealed, decode, encode
from cardtable.school.classes import Role
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.pupils import USUAL
from cardtable.school.results import Result
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.storage import disk_reserve
from cardtable.school.sync import joining
from cardtable.school.sync.folder import FolderState
from cardtable.school.sync.folder_sync import FolderSync
from cardtable.school.sync.folder_worker import FolderWorker
from cardtable.school.teacher import Teacher
from cardtable.words import Problem
from tests.school.asking import asked

# The pictures of each class that `new_class` has made in this test.
CLASS_CODES = []


def give_class_codes(laptop):
    """As an administrator's file would that is kept up to date."""
    laptop.admin = evolve(laptop.admin, class_code=CLASS_CODES)
    return laptop


def join(laptop, desk, folder):
    """As when the teacher taps the pictures of the desk's first class."""
    id = joining.join_class(laptop, desk.keys.pictures(desk.classes.all(Role.OWN)[0].id), folder)
    laptop.change_school_settings(class_folder=str(folder or ""))
    laptop.choose_class(id)


def enrol(laptop, pupil):
    """With a chosen id, in a class whose names were put in on this laptop."""
    laptop.classes.add("class002b", pupil.class_name, Role.LISTED)
    laptop.pupils.store_if_unknown(pupil._replace(class_id="class002b"))


def sync_folder(laptop):
    """One whole sync, on this thread."""
    folder = laptop.results_folder
    return FolderSync(laptop, folder).sync() if folder else FolderState.NONE


def send(laptop):
    return sync_folder(laptop) is FolderState.FINE


def look(laptop):
    state = sync_folder(laptop)
    laptop.look_for_lesson()
    return state


class WaitedForWorker(FolderWorker):
    """Does each sync on the real thread, and waits for it, so that a test reads in order."""

    poll_seconds = None

    def wake(self):
        super().wake()
        assert tasks.wait_until_idle(30)


def teacher_at(laptop):
    return Teacher(laptop, WaitedForWorker(laptop))


def lesson(title="", game="war", **more):
    return Lesson(title=title, activities=(Activity({USUAL: Version(new_game(game, 2))}),), **more)


def play(laptop, pupil, key, tries="right", at=None, finished=True):
    """One sitting, with one question."""
    at = time.time() if at is None else at
    given = laptop.lesson.id if laptop.lesson else ""
    result = Result(pupil.id, key, at, "war", finished, False, 0, "", lesson=given)
    laptop.results.note(result, [asked("1.0", "+ 7 8", tries, at)])


def save_game(laptop, key, record, finished):
    laptop.games.queue(key, record, finished)
    laptop.database.flush()


def is_pin(folder, typed):
    return pin.stored_digest(folder) == pin.digest_of(typed)


def everything_in(*folders):
    paths = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return b"".join(path.read_bytes() for path in paths if path.name != disk_reserve.FILE)


def everything_opened(laptop, folder):
    """All that the folder holds for somebody who has this laptop's keys."""
    opened = [everything_in(folder)]
    for path in folder.rglob("*.card*"):
        with suppress(Problem):
            sealed = decode(path.read_bytes())
            if isinstance(sealed, Sealed) and (message := laptop.keys.open(sealed)):
                opened.append(encode(message))
    return b"".join(opened)


def new_class(laptop, folder, name="2B", pupils=("Ann", "Ben", "Cy")):
    """The desk, the class's id and its pupils."""
    teacher = teacher_at(laptop)
    id = teacher.roster_editor.add_class(name).id
    CLASS_CODES.append(laptop.keys.pictures(id))
    added = teacher.roster_editor.add(id, [ImportRow(each, f"{each}son") for each in pupils])
    if folder:
        folder.mkdir(exist_ok=True)
        teacher.use_folder(folder, id)
    return teacher, id, added


def list_pupils(laptop, names):
    """As `cardtable pupils import` does. Returns how many joined."""
    register = RosterEditor(laptop)
    plan = register.plan_import([ImportRow(*each) for each in names])
    register.carry_out(plan._replace(leavers=[]), claim=False)
    return len(plan.joiners)
