"""Chooses which answers Progress counts: all, the latest, a range of dates, or one lesson's."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QDateEdit

from cardtable.art.dates import day_name
from cardtable.school.dates import ALWAYS, Period, day_of
from cardtable.school.lesson_library import GivenLesson
from cardtable.ui.desk.widgets import ComboBox, Words, named, row
from cardtable.words import Msg, language, msg, nmsg

_DAYS = {"today": 1, "week": 7, "month": 30}
_LAST_DAYS = nmsg("The last {n} day", "The last {n} days", n=1)
_PERIODS: dict[str, Words] = {
    "always": msg("All dates"),
    "today": msg("Today"),
    "week": _LAST_DAYS.fill(n=_DAYS["week"]),
    "month": _LAST_DAYS.fill(n=_DAYS["month"]),
    "between": msg("Between two dates"),
}
_LESSON = "lesson:"
UNDATED = msg("Undated")


def date_words(at: float, *pattern: str) -> str:
    return day_name(day, *pattern) if (day := day_of(at)) else str(UNDATED)


def date_box(id: str, name: Msg, day: QDate) -> QDateEdit:
    box = named(QDateEdit(day), id, name)
    box.setCalendarPopup(True)
    if QLocale.system().language() != QLocale(language()).language():
        box.setLocale(QLocale(language()))
    box.setKeyboardTracking(False)
    return box


def day_in(box: QDateEdit) -> date:
    day = box.date()
    return date(day.year(), day.month(), day.day())


class PeriodChoice:
    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._choice = ComboBox("period", msg("Dates or lesson"), _PERIODS, lambda _: changed())
        today = QDate.currentDate()
        self._since = self._date_box("since", msg("First day"), today.addMonths(-3))
        self._until = self._date_box("until", msg("Last day"), today)
        self.layout = row(self._choice, self._since, self._until)
        self.layout.setStretch(0, 1)

    def _date_box(self, id: str, name: Msg, day: QDate) -> QDateEdit:
        box = date_box(id, name, day)
        box.dateChanged.connect(lambda _: self._changed())
        return box

    def offer(self, given: Sequence[GivenLesson]) -> None:
        lessons = {_LESSON + lesson.id: f"{lesson.name} · {date_words(at)}" for lesson, at in given}
        self._choice.offer({**_PERIODS, **lessons})
        for box in (self._since, self._until):
            box.setVisible(self._choice.value == "between")

    @property
    def period(self) -> Period:
        chosen = self._choice.value
        if chosen in _DAYS:
            return Period(since=date.today() - timedelta(days=_DAYS[chosen] - 1))
        if chosen == "between":
            first, last = sorted(map(day_in, (self._since, self._until)))
            return Period(first, last)
        return ALWAYS if chosen == "always" else Period(lesson=chosen.removeprefix(_LESSON))
