"""Opens a saved game or a lesson in the window."""

from pathlib import Path

from cardtable.engine.record import Record, read_record
from cardtable.games import open_match
from cardtable.play.starting import resume
from cardtable.school import lessons
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.window import Window
from cardtable.words import Problem, about_file


def read_any(path: Path) -> Record | lessons.Lesson:
    if path.suffix.lower() == lessons.SUFFIX:
        return lessons.read_lesson(path)
    try:
        record = read_record(path)
        open_match(record)
    except Problem as problem:
        raise Problem(about_file(path, problem)) from None
    return record


def open_file(window: Window, path: Path) -> None:
    try:
        open_what(window, read_any(path), path)
    except Problem as problem:
        window.tell(problem)


def open_what(window: Window, opened: Record | lessons.Lesson, path: Path) -> None:
    laptop = window.laptop
    if isinstance(opened, Record):
        window.go_home(TableScreen(window, resume(opened)))
        return
    laptop.change_desk(lesson_folder=str(path.resolve().parent))
    laptop.look_for_lesson()  # or Home would put the class folder's in its place
    laptop.set_lesson(opened)
    window.go_home()
