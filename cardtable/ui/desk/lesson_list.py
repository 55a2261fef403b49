"""Lists a class's lessons: those planned, the teacher's own, its first check, and the units."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from cardtable.art import theme
from cardtable.art.dates import day_name
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT
from cardtable.games import GAMES
from cardtable.school.dates import day_of
from cardtable.school.lessons import Lesson, first_check
from cardtable.school.units.catalogue import PLANS, UNITS
from cardtable.school.units.lesson_plan import LessonPlan
from cardtable.school.years import YEAR_NAMES, main_skills
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.year_choice import year_of
from cardtable.words import Msg, language, msg, pmsg

# By the operation of a lesson's example.
_TOPICS: dict[str, Msg] = {
    ADD: pmsg("words that a search finds", "adding, addition, plus, sums"),
    SUBTRACT: pmsg("words that a search finds", "subtraction, minus, taking away"),
    MULTIPLY: pmsg("words that a search finds", "times tables, multiplication, multiplying, 1x1"),
    DIVIDE: pmsg("words that a search finds", "divide, dividing, division, sharing"),
}


class LessonOrigin(Enum):
    PLANNED = auto()
    OWN = auto()
    READY_MADE = auto()


class ListedLesson(NamedTuple):
    key: str
    origin: LessonOrigin
    cell: TableCell
    # A unit's lesson is made only when it is chosen.
    make: Callable[[], Lesson]
    # When the whole class last had it.
    given: date | None = None


def listed_lessons(desk: Desk) -> dict[str, ListedLesson]:
    """By key, in order. The class's own year comes before the others."""
    year, given = year_of(desk), _days_given(desk)
    years = sorted(YEAR_NAMES, key=lambda each: each != year)
    found = [*_teachers(desk), *(each for one in years for each in _unit(one, given))]
    return {each.key: each for each in found}


def next_to_teach(listed: dict[str, ListedLesson], on: Sequence[Lesson]) -> str:
    """Returns the key of the lesson that is on, of a planned one, or of the unit's next."""
    if keys := [each.plan for each in on if each.plan in listed and not each.only]:
        return keys[0]
    lessons = list(listed.values())
    given = [(each.given, at) for at, each in enumerate(lessons) if each.given]
    if lessons[0].origin is LessonOrigin.PLANNED or not given:
        return lessons[0].key
    at = max(given)[1]
    # The list goes on to another year's unit, which begins with its check.
    ends_unit = at + 1 == len(lessons) or lessons[at + 1].key not in PLANS
    return lessons[at if ends_unit else at + 1].key


def _days_given(desk: Desk) -> dict[str, date | None]:
    """By the key of a ready-made lesson. Homework and a group's lessons do not count."""
    checks = {main_skills(year): _check_key(year) for year in YEAR_NAMES}
    return {
        lesson.plan or checks.get(lesson.deck.checks if lesson.deck else (), ""): day_of(at)
        for lesson, at in reversed(desk.teacher.library.given(desk.class_id))
        if not (lesson.homework or lesson.only)
    }


def _check_key(year: int) -> str:
    return f"check-{year}"


def _teachers(desk: Desk) -> Iterator[ListedLesson]:
    def listed(key: str, origin: LessonOrigin, text: str, lesson: Lesson) -> ListedLesson:
        plan = PLANS.get(lesson.plan)
        words = " ".join((*(e.title for e in lesson.activities), _keywords(plan) if plan else ""))
        return ListedLesson(
            key, origin, TableCell(text, colour=theme.BLUE, keywords=words), lambda: lesson
        )

    for key, day, lesson in desk.teacher.planned.of_class(desk.class_id):
        yield listed(key, LessonOrigin.PLANNED, f"{day_in_words(day)}\n{lesson.name}", lesson)
    for lesson in desk.teacher.library.all():
        yield listed(lesson.id, LessonOrigin.OWN, f"★ {lesson.name}", lesson)


def _unit(year: int, given: dict[str, date | None]) -> Iterator[ListedLesson]:
    def listed(
        key: str, place: Msg, title: Msg, make: Callable[[], Lesson], keywords: str = ""
    ) -> ListedLesson:
        mark = f"  ✓ {day_name(day, 'd MMM')}" if (day := given.get(key)) else ""
        cell = TableCell(f"{place}{mark}\n{title}", keywords=keywords)
        return ListedLesson(key, LessonOrigin.READY_MADE, cell, make, day)

    name, check = YEAR_NAMES[year], partial(first_check, main_skills(year))
    yield listed(_check_key(year), name, msg("First check"), check)
    for number, plan in enumerate(UNITS[year], start=1):
        place = msg("{year}, lesson {number}", year=name, number=number)
        yield listed(plan.key, place, plan.title, plan.lesson, _keywords(plan))


def _keywords(plan: LessonPlan) -> str:
    operation, game = plan.example.operation, GAMES[plan.game.name].about.title
    words = [_TOPICS.get(operation, ""), plan.notes.words, game, plan.common_core]
    for table in range(2, 13):
        products = [Fact(MULTIPLY, (other, table)) for other in range(2, 13)]
        if all(plan.focus.holds(each) or plan.focus.holds(each.inverse) for each in products):
            # A teacher may look for the English words in any language.
            words += msg("The {number} times table", number=table), "times tables"
    return " ".join(map(str, words))


def day_in_words(day: date) -> str:
    ahead = day - date.today()
    near = {timedelta(0): msg("Today"), timedelta(1): msg("Tomorrow")}
    in_full = QLocale(language()).toString(QDate(day.year, day.month, day.day), "dddd d MMMM")
    return str(near.get(ahead, in_full))
