"""Home's two buttons while homework is open."""

from functools import partial

from cardtable.art.box import Box
from cardtable.school.sync import homework
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.files import save_file
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.window import Window
from cardtable.words import Problem, msg


def put_homework_buttons(sheet: Sheet, window: Window, foot: Box) -> None:
    end, save = (partial(behind_gate, window, partial(each, window)) for each in (_end, _save))
    left, right = foot.line(2, 300, 16)
    sheet.button("end-homework", left, msg("End the homework"), end, icon="flag", style=Style.PAPER)
    sheet.button(
        "save-homework", right, msg("Save my homework"), save, icon="save", style=Style.MAIN
    )


def _save(window: Window) -> None:
    laptop, window.unlocked = window.laptop, False
    try:
        works = homework.work_done(laptop)
        data = homework.work_file(laptop)
    except Problem as problem:
        window.tell(problem)
        return
    name = f"{works[0].pupil.full_name} {laptop.lesson.name if laptop.lesson else ''}"
    save_file(window, name, homework.SUFFIX, lambda: data)


def _end(window: Window) -> None:
    """The work stays, and can be saved when the homework's file is opened again."""
    window.laptop.set_lesson(None)
    window.laptop.choose_class("")
    window.go_home()
