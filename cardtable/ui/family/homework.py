"""Draws homework's part of Home: how much is left, the versions, and saving and ending it."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.dates import day_name
from cardtable.play.players import ANIMALS, CHILDRENS_ANIMALS, LONGEST_NAME
from cardtable.school.child.players import animal_of
from cardtable.school.lesson_words import VERSION_NAMES
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import USUAL, tidy
from cardtable.school.reports.homework_marks import finished_games
from cardtable.school.sync import homework
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import choices
from cardtable.ui.files import save_file
from cardtable.ui.landscape_page import PILL
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.screens.sign_in import with_names
from cardtable.ui.screens.text_prompt import TextPrompt
from cardtable.ui.window import Window
from cardtable.words import Problem, msg


def put_homework(sheet: Sheet, window: Window, lesson: Lesson, body: Box) -> Box:
    """Returns the room that is left for the games."""
    top, body = body.cut_top(50, 10)
    foot, body = body.cut_bottom(56, 12)
    laptop = window.laptop
    if (versions := lesson.offered_versions)[1:]:
        row, top = top.cut_right(140 * len(versions), 12)
        named = {each: VERSION_NAMES[each] for each in versions}
        current = lesson.version_of(next(iter(laptop.playing), None))
        choose, of = partial(_choose_version, window), msg("Version")
        current = current if current in versions else USUAL
        choices(sheet, "version", row, named, current, choose, of=of, style=Style.PAPER, size=20)
    games = len(finished_games(laptop.results, laptop.owner, lesson))
    is_done = games >= lesson.amount
    words = [msg("Games finished: {count} of {limit}", count=games, limit=lesson.amount)]
    if laptop.needs_name and lesson.due:  # a count for nobody would look like lost work
        words = []
    if is_done:
        words = [msg("All done! Save your homework, and send it to your teacher.")]
    elif lesson.due:
        words.append(msg("Due on {date}", date=day_name(lesson.due, "dddd d MMMM")))
    text = " · ".join(map(str, words))
    sheet.label("homework", top.at_most(720, 50), text, 21, theme.INK, backing=PILL)
    end, save = (partial(behind_gate, window, partial(each, window)) for each in (_end, _save))
    left, right = foot.line(2, 300, 16)
    sheet.button("end-homework", left, msg("End the homework"), end, icon="flag", style=Style.PAPER)
    style = Style.MAIN if is_done else Style.PAPER
    sheet.button("save-homework", right, msg("Save my homework"), save, icon="save", style=style)
    return body


def _choose_version(window: Window, version: str) -> None:
    """It is kept with the child, so it stands for their next homework too."""

    def choose() -> None:
        for child in window.laptop.playing:
            window.laptop.change_pupil(child._replace(version=version))
        window.go_home()

    if window.laptop.playing:
        choose()
    else:
        _once_named(window, choose)


def _save(window: Window) -> None:
    window.unlocked = False
    _once_named(window, partial(_write_file, window))


def _once_named(window: Window, then: Callable[[], None]) -> None:
    """Homework names no child, so one who has no name yet is asked for it, once."""
    laptop = window.laptop
    if laptop.needs_name:  # they may be here from another day
        with_names(window, 1, partial(_once_named, window, then))
        return
    child = next(iter(laptop.playing), None)
    if child and child.given != str(ANIMALS[animal_of(child)]):
        then()
        return

    def name(typed: str) -> None:
        if child:
            laptop.change_pupil(child._replace(given=tidy(typed)))
        else:
            named = laptop.pupils.add_child(typed, CHILDRENS_ANIMALS[0], 0)
            laptop.give_guest_play_to(named)
            window.sign_in([named])
        then()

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
