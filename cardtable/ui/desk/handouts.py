"""Prints or saves a lesson's paper pack and practice sheets, from any page of the desk."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter

from cardtable.art.pdf import printing_on
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.paper.document import Pages, Paper
from cardtable.paper.lesson_pack import lesson_pack
from cardtable.paper.practice_sheet import practice_sheets
from cardtable.play.starting import fresh_seed
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import Pupil
from cardtable.school.storage.files import write_atomically
from cardtable.ui import files
from cardtable.ui.desk.printing import ask_print_or_save
from cardtable.ui.desk.shell import Desk
from cardtable.words import msg

# A page of nothing but their hardest facts would dishearten a child.
_OWN_FACTS, _LATEST_FACTS = 6, 3


def save_pages(desk: Desk, name: object, pages: Pages) -> None:
    """Painting shares the window's caches, so it stays on that thread, a page at a time."""

    def paint(then: Callable[[bytes], object]) -> None:
        try:
            next(pages)
        except StopIteration as end:
            then(end.value)
        else:
            desk.tasks.call_soon(partial(paint, then))

    def write(path: Path, data: bytes) -> None:
        desk.tasks.run(partial(write_atomically, path, data), lambda _: desk.tell_saved(path))

    def save() -> None:
        if path := files.choose_new_file(desk.stage, name, ".pdf"):
            desk.tell(msg("Making the pages…"))
            paint(partial(write, path))

    def print_on(printer: QPrinter) -> None:
        desk.tell(msg("Making the pages…"))
        with printing_on(printer):
            desk.attempt(partial(paint, lambda _: desk.tell_printed()))

    ask_print_or_save(desk, name, files.paper_size(desk.stage), print_on, save)


def print_pack(desk: Desk, lesson: Lesson) -> None:
    pupils = [each for each in desk.pupils() if not lesson.only or each.id in lesson.only]
    make = partial(lesson_pack, Paper(files.paper_size(desk.stage)), lesson, pupils)
    desk.save_file(lesson.name, ".pdf", make)


def print_practice(
    desk: Desk,
    skill: Skill,
    pupils: Sequence[Pupil],
    facts: Sequence[Fact] = (),
    ink_saving: bool = False,
    just_missed: Mapping[str, Sequence[Fact]] = {},
) -> None:
    """Each page has `facts`, and then those that its pupil missed last and misses most."""
    paper = Paper(files.paper_size(desk.stage), ink_saving)

    def facts_of(pupil: Pupil) -> tuple[Pupil | None, list[Fact]]:
        asked = (each.asked for each in desk.teacher.misses([pupil.id], skill))
        missed = Counter(Fact(each.operation, each.operands) for each in asked)
        latest = [*just_missed.get(pupil.id, ()), *list(missed)[:_LATEST_FACTS]]
        own = dict.fromkeys([*latest, *(fact for fact, _ in missed.most_common())])
        return pupil, [*facts, *list(own)[:_OWN_FACTS]]

    def save(pages: list[tuple[Pupil | None, list[Fact]]]) -> None:
        wanted = dict(pages) or {None: list(facts)}
        save_pages(desk, skill.label, practice_sheets(paper, skill, wanted, fresh_seed()))

    desk.tasks.run_for_each(pupils, facts_of, save, "practice")
