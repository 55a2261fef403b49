"""Draws Home's two buttons for saving and ending homework."""

from functools import partial

from cardtable.art.box import Box
from cardtable.play.players import ANIMALS, CHILDRENS_ANIMALS, LONGEST_NAME
from cardtable.school.child.offers import animal_of
from cardtable.school.pupils import tidy
from cardtable.school.sync import homework
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.files import save_file
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.screens.text_prompt import TextPrompt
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
    """Homework names no child, so one who has no name yet is asked for it, once."""
    laptop, window.unlocked = window.laptop, False
    child = next(iter(laptop.playing), None)
    if child and child.given != str(ANIMALS[animal_of(child)]):
        _write_file(window)
        return

    def name(typed: str) -> None:
        if child:
            laptop.change_pupil(child._replace(given=tidy(typed)))
        else:
            named = laptop.pupils.add_child(typed, CHILDRENS_ANIMALS[0], 0)
            laptop.give_guest_play_to(named)
            window.sign_in([named])
        _write_file(window)

    words = msg("Type the child's name, as the teacher knows it.")
    window.push(TextPrompt(window, "name", msg("Name"), words, name, longest=LONGEST_NAME))


def _write_file(window: Window) -> None:
    laptop = window.laptop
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
