"""A class folder, as the tests use it."""

import time

from cardtable import tasks
from cardtable.games import new_game
from cardtable.school.class_lists.reimport import ImportRow
from cardtable.school.classes import Role
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.pupils import USUAL
from cardtable.school.results import Result
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.storage import disk_reserve
from cardtable.school.sync.folder import FolderState
from cardtable.school.sync.folder_sync import FolderSync
from cardtable.school.sync.folder_worker import FolderWorker
from cardtable.school.teacher import Teacher
from tests.school.asking import asked


def enrol(laptop, pupil):
    """With a chosen id, in a class whose names were put in on this laptop."""
    laptop.classes.add("class002b", pupil.class_name, Role.LISTED)
    laptop.pupils.store_if_unknown(pupil._replace(class_id="class002b"))


def visit(laptop):
    """One whole visit, on this thread."""
    folder = laptop.results_folder
    return FolderSync(laptop, folder).visit() if folder else FolderState.NONE


def send(laptop):
    return visit(laptop) is FolderState.FINE


def look(laptop):
    state = visit(laptop)
    laptop.look_for_lesson()
    return state


class WaitedForWorker(FolderWorker):
    """Does each visit on the real thread, and waits for it, so that a test reads in order."""

    glance_seconds = None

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


def everything_in(*folders):
    paths = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return b"".join(path.read_bytes() for path in paths if path.name != disk_reserve.FILE)


def new_class(laptop, folder, name="2B", pupils=("Ann", "Ben", "Cy")):
    """The desk, the class's id and its pupils."""
    teacher = teacher_at(laptop)
    id = teacher.register.add_class(name).id
    added = teacher.register.add(id, [ImportRow(each, f"{each}son") for each in pupils])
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
