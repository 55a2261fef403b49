"""Holds a class list as it was understood, with the teacher's corrections."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from attrs import evolve, field, frozen

from cardtable.school.class_lists import not_pupils
from cardtable.school.class_lists.headings import ADULT, WHOLE_NAMES, ColumnRole, plain
from cardtable.school.class_lists.names import split_name
from cardtable.school.class_lists.not_pupils import LeftOut
from cardtable.school.class_lists.tables import Rows
from cardtable.school.years import year_called
from cardtable.words import Msg, msg, nmsg, quote

BULLET = re.compile(r"^([0-9]+[.)]?|[-*•]) ")

_MOST_NAMED = 5
# Under these a bare number is England's year. Other countries count from other ages.
_YEAR_HEADINGS = ("year", "year group", "nc year")
# The first that applies is given as the reason why a list has no pupils.
_TOLD = {
    LeftOut.NO_GIVEN_NAME: nmsg(
        "{n} row has no given name, and was left out: {names}.",
        "{n} rows have no given name, and were left out: {names}.",
    ),
    LeftOut.ADULT: nmsg(
        "{n} row was taken as staff or a guardian, and left out: {names}.",
        "{n} rows were taken as staff or guardians, and left out: {names}.",
    ),
    LeftOut.NOT_A_PERSON: nmsg(
        "{n} row was taken as a total or a gradebook's own, and left out: {names}.",
        "{n} rows were taken as totals or a gradebook's own, and left out: {names}.",
    ),
    LeftOut.HAS_LEFT: nmsg(
        "The list says that {n} pupil has left, so they were left out: {names}.",
        "The list says that {n} pupils have left, so they were left out: {names}.",
    ),
    LeftOut.HIDDEN: nmsg(
        "{n} row is hidden in the workbook, and was left out: {names}.",
        "{n} rows are hidden in the workbook, and were left out: {names}.",
    ),
    LeftOut.NOT_A_NAME: nmsg(
        "{n} row has a number or a date for a name, and was left out: {names}.",
        "{n} rows have a number or a date for a name, and were left out: {names}.",
    ),
    LeftOut.REPEATED: nmsg(
        "{n} row repeats a name and pupil number, and was left out: {names}.",
        "{n} rows repeat a name and pupil number, and were left out: {names}.",
    ),
}


class ImportRow(NamedTuple):
    """Describes one pupil as a class list gives them."""

    given: str
    family: str = ""
    class_name: str = ""
    # The school's own number for the pupil.
    number: str = ""

    @property
    def full_name(self) -> str:
        return f"{self.given} {self.family}".strip()


class Line(NamedTuple):
    """What one row would make, and why it does not."""

    entry: ImportRow
    left_out: LeftOut | None = None


@frozen
class ClassList:
    rows: Rows
    roles: tuple[ColumnRole, ...]
    # The row of the first pupil. Those above it are titles and headings.
    first: int = 0
    # What was assumed about the columns, until the teacher corrects one.
    layout_guesses: tuple[Msg, ...] = ()
    # The teacher's word on single rows: whether each is a pupil.
    chosen: Mapping[int, bool] = field(factory=dict)
    # The rows that a filter or the workbook's author has hidden.
    hidden: frozenset[int] = frozenset()
    # A workbook's sheets, and the one that was read.
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    # The code page that it was read by. Empty for Unicode and workbooks, which leave no choice.
    encoding: str = ""
    file_guesses: tuple[Msg, ...] = ()

    @cached_property
    def lines(self) -> list[Line]:
        """One for each of `rows`."""
        lines = list(self._judged())
        for at, keep in self.chosen.items():
            entry = lines[at].entry
            if not keep:
                lines[at] = Line(entry, LeftOut.BY_TEACHER)
            elif entry.full_name:
                lines[at] = Line(entry if entry.given else ImportRow(entry.family, "", *entry[2:]))
        return lines

    def entries(self, class_name: str = "") -> list[ImportRow]:
        """The pupils. A number that two of them share tells nobody apart, and is dropped."""
        shared = self._shared_numbers()
        return [
            ImportRow(given, family, class_name or listed, "" if number in shared else number)
            for given, family, listed, number in self._kept()
        ]

    @property
    def year(self) -> int | None:
        """The school year, if a column gives every pupil the same one."""
        pupils = [row for row, line in zip(self.rows, self.lines, strict=True) if not line.left_out]
        for at in self._columns[ColumnRole.IGNORED] + self._columns[ColumnRole.CLASS]:
            heading = plain(self.rows[self.first - 1][at]) if self.first else ""
            prefix = "Year " if heading in _YEAR_HEADINGS else ""
            cells = {row[at] for row in pupils if row[at]}
            years = {year_called(prefix * cell.isdigit() + cell) for cell in cells}
            if len(years) == 1 and None not in years:
                return years.pop()
        return None

    @property
    def guesses(self) -> list[Msg]:
        """All that had to be assumed, for the teacher to check."""
        return [*self.file_guesses, *self.layout_guesses, *self._order(), *self._omissions()]

    @property
    def why_empty(self) -> Msg:
        if not any(role in self.roles for role in (ColumnRole.GIVEN, *WHOLE_NAMES)):
            return msg('No column of names was found. Head them "First name" and "Last name".')
        return next(self._omissions(), msg("The class list is empty."))

    def with_role(self, column: int, role: ColumnRole) -> "ClassList":
        """Naming a column as its neighbour is named swaps the two."""
        roles = list(self.roles)
        if role in roles and {role, roles[column]} == {ColumnRole.GIVEN, ColumnRole.FAMILY}:
            roles[roles.index(role)] = roles[column]
        elif role not in (ColumnRole.IGNORED, ColumnRole.FAMILY):
            rivals = WHOLE_NAMES if role in WHOLE_NAMES else (role,)
            roles = [ColumnRole.IGNORED if each in rivals else each for each in roles]
        roles[column] = role
        return evolve(self, roles=tuple(roles), layout_guesses=())

    def with_order_swapped(self) -> "ClassList":
        """Given names for family names, whether they share a column or not."""
        swaps: dict[ColumnRole, ColumnRole] = {
            ColumnRole.WHOLE: ColumnRole.FAMILY_FIRST,
            ColumnRole.FAMILY_FIRST: ColumnRole.WHOLE,
        }
        if ColumnRole.GIVEN in self.roles and ColumnRole.FAMILY in self.roles:
            return self.with_role(self.roles.index(ColumnRole.FAMILY), ColumnRole.GIVEN)
        return evolve(self, roles=tuple(swaps.get(role, role) for role in self.roles))

    def with_row(self, row: int, *, keep: bool) -> "ClassList":
        return evolve(self, chosen={**self.chosen, row: keep})

    def _cells(self, row: Sequence[str], role: ColumnRole) -> list[str]:
        own = [row[at] for at in self._columns.get(role, ()) if row[at]]
        return (
            own
            if role in (ColumnRole.CLASS, ColumnRole.CLASS_LETTER, ColumnRole.NUMBER)
            else [BULLET.sub("", cell) for cell in own]
        )

    @cached_property
    def _columns(self) -> dict[ColumnRole, list[int]]:
        return {
            role: [at for at, its in enumerate(self.roles) if its is role] for role in ColumnRole
        }

    def _entry(self, row: Sequence[str]) -> ImportRow:
        def cell(role: ColumnRole) -> str:
            return "".join(self._cells(row, role)[:1])

        given, family = cell(ColumnRole.GIVEN), " ".join(self._cells(row, ColumnRole.FAMILY))
        for role in WHOLE_NAMES:
            if cell(role) and not given:
                given, family = split_name(cell(role), role is ColumnRole.FAMILY_FIRST)
        # A column of preferred names may hold the family name too, or a dash for none.
        liked = cell(ColumnRole.PREFERRED_GIVEN).removesuffix(f" {family}")
        given, family = _either(liked, given), _either(cell(ColumnRole.PREFERRED_FAMILY), family)
        prefix, suffix = cell(ColumnRole.FAMILY_PREFIX), cell(ColumnRole.FAMILY_SUFFIX)
        if family and prefix and not family.startswith(f"{prefix} "):
            family = f"{prefix} {family}"
        if family and suffix and not family.endswith(f" {suffix}"):
            family = f"{family} {suffix}"
        class_name = _class_name(cell(ColumnRole.CLASS), cell(ColumnRole.CLASS_LETTER))
        return ImportRow(given, family, class_name, cell(ColumnRole.NUMBER))

    def _judged(self) -> Iterator[Line]:
        heading = self.rows[self.first - 1] if self.first else []
        unused = self._columns[ColumnRole.IGNORED]
        telling = not_pupils.role_columns(heading, self.rows[self.first :], unused)
        leaving = not_pupils.leaving_columns(heading)
        seen, among_adults = set(), False
        for at, row in enumerate(self.rows):
            entry, reason = self._entry(row), None
            section = not_pupils.section_of(row)
            if at < self.first or row == heading or section:
                reason, among_adults = LeftOut.HEADING, at >= self.first and section is ADULT
            elif not_pupils.is_no_person(entry.given, entry.family):
                reason = LeftOut.NOT_A_PERSON
            elif (
                among_adults
                or any(not_pupils.is_titled(name) for name in (entry.full_name, entry.family))
                or any(not_pupils.says_adult(row[column]) for column in telling)
                or plain(entry.class_name) == "staff"
            ):
                reason = LeftOut.ADULT
            elif at in self.hidden:
                reason = LeftOut.HIDDEN
            elif any(has_left(row[column]) for column, has_left in leaving.items()):
                reason = LeftOut.HAS_LEFT
            elif not_pupils.is_number(entry.given, entry.family):
                reason = LeftOut.NOT_A_NAME
            elif not any(map(str.isalnum, entry.given)):
                reason = LeftOut.NO_GIVEN_NAME
            elif entry.number and (entry.full_name, entry.number) in seen:
                reason = LeftOut.REPEATED
            else:
                seen.add((entry.full_name, entry.number))
            yield Line(entry, reason)

    def _kept(self) -> list[ImportRow]:
        return [line.entry for line in self.lines if not line.left_out]

    def _shared_numbers(self) -> set[str]:
        counts = Counter(entry.number for entry in self._kept() if entry.number)
        return {number for number, count in counts.items() if count > 1}

    def _order(self) -> Iterator[Msg]:
        """Where a whole name has no comma, its order and its parting are both assumed."""
        unmarked = [
            (cell, line.entry)
            for row, line in zip(self.rows, self.lines, strict=True)
            if not (line.left_out or self._cells(row, ColumnRole.GIVEN))
            for role in WHOLE_NAMES
            for cell in self._cells(row, role)
            if " " in cell and "," not in cell
        ]
        for cell, entry in unmarked[:1]:
            text = msg('In "{name}", the family name was taken to be "{family}". Check the order.')
            yield text.fill(name=quote(cell), family=quote(entry.family))
        for cell in [cell for cell, _ in unmarked if cell.count(" ") > 1][:1]:
            text = msg('In "{name}", it is not clear where the family name starts. Please check.')
            yield text.fill(name=quote(cell))

    def _omissions(self) -> Iterator[Msg]:
        for reason, text in _TOLD.items():
            names = [line.entry.full_name for line in self.lines if line.left_out is reason]
            if names := [quote(name) for name in names if any(map(str.isalnum, name))]:
                more = ["…"] if len(names) > _MOST_NAMED else []
                yield text.fill(n=len(names), names=names[:_MOST_NAMED] + more)
        for number in sorted(self._shared_numbers())[:1]:
            text = msg('Several pupils have the number "{number}", so it was not used.')
            yield text.fill(number=quote(number))


def _class_name(year: str, letter: str) -> str:
    return (
        f"{year}{letter}"
        if len(letter) == 1 and letter.isalpha() and year[-1:].isdigit()
        else f"{year} {letter}".strip()
    )


def _either(preferred: str, usual: str) -> str:
    is_name = any(map(str.isalpha, preferred)) and preferred.upper() not in ("N/A", "NULL")
    return preferred if is_name else usual
