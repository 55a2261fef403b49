"""Chooses a class's year."""

from collections.abc import Callable
from functools import partial

from cardtable.school.years import YEAR_NAMES, age_in
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import ComboBox, Words
from cardtable.words import msg

_NONE = -1


class YearChoice(ComboBox[int]):
    """`chosen` is called with the year that the user picks."""

    def __init__(
        self, year: int | None, chosen: Callable[[int | None], object] = lambda _: None
    ) -> None:
        super().__init__("year", msg("School year"), {}, lambda _: chosen(self.year))
        self.setMinimumContentsLength(14)
        self.show_year(year)

    @property
    def year(self) -> int | None:
        return None if self.value == _NONE else self.value

    def show_year(self, year: int | None) -> None:
        names: dict[int, Words] = {_NONE: msg("Choose the year")} if year is None else {}
        for each, name in YEAR_NAMES.items():
            age = age_in(each)
            names[each] = msg("{year} (ages {first} to {last})", year=name, first=age, last=age + 1)
        self.offer(names, _NONE if year is None else year)


def year_of(desk: Desk) -> int | None:
    return desk.group.year if desk.group else None


def set_year(desk: Desk, year: int | None) -> None:
    desk.attempt(partial(desk.teacher.roster_editor.set_year, desk.class_id, year))
