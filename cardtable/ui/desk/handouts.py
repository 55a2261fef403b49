"""Saves a lesson's paper pack and practice sheets, from any page of the desk."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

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
from cardtable.ui.desk.shell import Desk
from cardtable.words import msg

# A page of nothing but their hardest facts would dishearten a child.
_OWN_FACTS = 6


def save_pages(desk: Desk, name: object, pages: Pages) -> None:
    """Painting shares the window's caches, so it stays on that thread, a page at a time."""
    if not (path := files.choose_new_file(desk.stage, name, ".pdf")):
        return

    def write(data: bytes) -> None:
        desk.tasks.run(partial(write_atomically, path, data), lambda _: desk.tell_saved(path))

    def paint_next() -> None:
        try:
            next(pages)
        except StopIteration as end:
            write(end.value)
        else:
            desk.tasks.call_soon(paint_next)

    desk.tell(msg("Making the pages…"))
    paint_next()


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
) -> None:
    """Each page has `facts`, and then those of the skill that its pupil misses most."""
    paper = Paper(files.paper_size(desk.stage), ink_saving)

    def facts_of(pupil: Pupil) -> tuple[Pupil | None, list[Fact]]:
        asked = (each.asked for each in desk.teacher.misses([pupil.id], skill))
        missed = Counter(Fact(each.operation, each.operands) for each in asked)
        return pupil, [*facts, *(fact for fact, _ in missed.most_common(_OWN_FACTS))]

    def save(pages: list[tuple[Pupil | None, list[Fact]]]) -> None:
        wanted = dict(pages) or {None: list(facts)}
        save_pages(desk, skill.label, practice_sheets(paper, skill, wanted, fresh_seed()))

    desk.tasks.run_for_each(pupils, facts_of, save, "practice")
