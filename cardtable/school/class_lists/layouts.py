"""Finds where a class list's pupils start, and which columns hold their names.

Headings may take one row or two, within the first 30. With none that is known, the first two
columns of words are the given and the family name, and three or more names on a line are a pupil
each. A class may be in two columns, so that 2 and A are 2A.
"""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from cardtable.school.class_lists import headings
from cardtable.school.class_lists.class_list import BULLET, ClassList
from cardtable.school.class_lists.headings import ColumnRole, certainty, plain, roles_of
from cardtable.school.class_lists.not_pupils import LeftOut
from cardtable.school.class_lists.tables import Rows
from cardtable.words import Msg, Problem, msg, quote

_SPILLED = ((ColumnRole.WHOLE, ColumnRole.IGNORED), (ColumnRole.FAMILY_FIRST, ColumnRole.IGNORED))
_HEADING_WITHIN = 30


def understand(rows: Rows, hidden: frozenset[int] = frozenset()) -> ClassList:
    if not rows:
        raise Problem(msg("The class list is empty."))
    rows = _split_if_headed(rows)
    roles, at = _best_heading(rows)
    if certainty(roles):
        return evolve(_headed(rows, roles, at), hidden=hidden)
    if not hidden and _has_several_names_a_line(rows):
        found = _unrecognised([[cell] for row in rows for cell in row if cell])
        guess = msg("Each line was taken to hold several pupils' names.")
        return evolve(found, layout_guesses=(guess,))
    return evolve(_unrecognised(rows), hidden=hidden)


def _has_several_names_a_line(rows: Rows) -> bool:
    """Two cells may be one child's two names, so it takes three."""
    cells = [cell for row in rows for cell in row if cell]
    if len(rows[0]) < 3 or any(map(headings.sounds_like_heading, cells)):
        return False
    whole = [" " in cell for cell in cells]
    return all(map(_is_name, cells)) and (all(whole) or (len(rows) == 1 and sum(whole) != 1))


def _headed(rows: Rows, roles: tuple[ColumnRole, ...], at: int) -> ClassList:
    below = rows[at + 1 :]
    if roles in _SPILLED and not rows[at][1] and all(_is_name(row[1]) for row in below):
        # Under one heading, the comma of "Okoro,Sam" has been taken for a separator.
        return _two_columns(ClassList(rows, roles, at + 1), given=1, family=0)
    found = _with_class_letter(ClassList(rows, roles, at + 1))
    if ColumnRole.WHOLE in roles:
        column = roles.index(ColumnRole.WHOLE)
        if plain(rows[at][column]).startswith("alunn") and all(r[column].isupper() for r in below):
            found = found.with_order_swapped()  # an Italian register
    if ColumnRole.NUMBER in roles and _counts_rows(
        [row[roles.index(ColumnRole.NUMBER)] for row in below]
    ):
        text = msg('"{heading}" only counts the rows, so it was not taken as the pupil number.')
        column = roles.index(ColumnRole.NUMBER)
        guess = text.fill(heading=quote(rows[at][column]))
        found = evolve(found.with_role(column, ColumnRole.IGNORED), layout_guesses=(guess,))
    return evolve(
        found, layout_guesses=(*found.layout_guesses, *_half_recognised(found), *_twice(found))
    )


def _with_class_letter(found: ClassList) -> ClassList:
    """Joins a year and a letter, unless either column is a whole class's name by itself."""
    columns = headings.year_and_letter_columns(found.rows[found.first - 1])
    if not columns:
        return found
    year, letter = columns
    cells = [(row[year], row[letter]) for row in found.rows[found.first :] if row[letter]]
    bare = [len(its) <= 2 and its not in of and of not in its for of, its in cells]
    if sum(bare) <= len(cells) / 2:
        is_whole = cells and all(of and of in its for of, its in cells)
        return found.with_role(letter, ColumnRole.CLASS) if is_whole else found
    return found.with_role(year, ColumnRole.CLASS).with_role(letter, ColumnRole.CLASS_LETTER)


def _half_recognised(found: ClassList) -> Iterator[Msg]:
    """Nobody has a family name, though a column that was passed over could hold them."""
    if certainty(found.roles) == 2 or any(entry.family for entry in found.entries()):
        return
    columns = zip(*found.rows[found.first - 1 :], strict=True)
    for role, (head, *cells) in zip(found.roles, columns, strict=True):
        if role is ColumnRole.IGNORED and _are_names(cells) and not headings.holds_no_pupil(head):
            text = msg('The column of "{text}" was not used. Check whether it holds names.')
            yield text.fill(text=quote(head or cells[0]))
            return


def _twice(found: ClassList) -> Iterator[Msg]:
    """Two columns are headed as given names, and the other may be the child's."""
    heading = found.rows[found.first - 1]
    if certainty(found.roles) == 2 and found.roles == roles_of(heading):
        given, family = (found.roles.index(role) for role in (ColumnRole.GIVEN, ColumnRole.FAMILY))
        if heading.count(heading[given]) > 1:
            yield from _two_columns(found, given, family).layout_guesses


def heading_certainty(rows: Rows) -> int:
    """2 with headings for both names, 1 with a heading for some name, and otherwise 0."""
    return certainty(_best_heading(_split_if_headed(rows))[0]) if rows else 0


def _best_heading(rows: Rows) -> tuple[tuple[ColumnRole, ...], int]:
    headed = [(roles_of(row), at) for at, row in enumerate(rows[:_HEADING_WITHIN])]
    # A title such as "Pupils" may stand over the row that has the headings.
    roles, at = max(headed, key=lambda each: (certainty(each[0]), _known(each[0])))
    if ColumnRole.WHOLE in roles:
        column = [row[roles.index(ColumnRole.WHOLE)] for row in rows[at : at + _HEADING_WITHIN]]
        if len(column) > 1 and all(map(headings.is_role_word, column)):
            return (), 0  # "student" says what the person in this row is, and heads nothing
    for groups in [row for row in rows[:at] if sum(map(bool, row)) > 1][-1:]:
        grouped = roles_of(headings.under_groups(groups, rows[at]))
        if certainty(grouped) >= certainty(roles):
            roles = grouped
    return roles, at


def _known(roles: Sequence[ColumnRole]) -> int:
    return sum(role is not ColumnRole.IGNORED for role in roles)


def _counts_rows(cells: list[str]) -> bool:
    cells = [cell for cell in cells if cell]
    return len(cells) > 1 and cells == [str(count + 1) for count in range(len(cells))]


def _split_if_headed(rows: Rows) -> Rows:
    """Lines such as "Okoro, Sam" are one column, unless a heading names the two parts."""
    if len(rows[0]) == 1:
        split = [[part.strip() for part in cell.partition(",")[::2]] for (cell,) in rows]
        if any(certainty(roles_of(row)) == 2 for row in split[:_HEADING_WITHIN]):
            return split
    return rows


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search("[0-9@]", cell)


def _unknown_heading(rows: Rows) -> int | None:
    """A row of headings has their words, or a word where each row below has a number or address."""
    widest = max(sum(map(bool, row)) for row in rows[:_HEADING_WITHIN])
    for at, row in enumerate(rows[: min(_HEADING_WITHIN, len(rows) - 1)]):
        if sum(map(bool, row)) < min(2, len(row)):
            continue
        if any(map(headings.sounds_like_heading, row)):
            return at
        if all(_is_name(cell) or not cell for cell in row):
            for head, *cells in zip(*rows[at:], strict=True):
                if head and all(re.search("[0-9@]", cell) for cell in cells):
                    return at
        if sum(map(bool, row)) >= widest - 1 and sum(map(bool, row)) >= sum(
            map(bool, rows[at + 1])
        ):
            break  # past the titles
    return None


def _unrecognised(rows: Rows) -> ClassList:
    at = _unknown_heading(rows)
    first = 0 if at is None else at + 1
    columns = list(zip(*rows[first:], strict=True))
    wordy = [
        column
        for column, cells in enumerate(columns)
        if (len(columns) == 1 or _are_names(cells))
        and not (first and headings.holds_no_pupil(rows[first - 1][column]))
    ]
    found = ClassList(rows, (ColumnRole.IGNORED,) * len(columns), first)
    if not wordy:
        return _not_understood(found)
    cells = [BULLET.sub("", cell) for cell in columns[wordy[0]]]
    commas = sum("," in cell for cell in cells) > len(cells) / 2
    if commas or len(wordy) == 1:
        whole = commas or sum(" " in cell for cell in cells) > len(cells) / 2
        # A title, such as "Class 2B", has a digit or lacks the comma that the names have.
        named = ("," in cell if commas else _is_name(cell) for cell in cells)
        start = first + next((row for row, is_name in enumerate(named) if is_name), 0)
        found = found.with_role(wordy[0], ColumnRole.WHOLE if whole else ColumnRole.GIVEN)
        text = msg("No heading was recognised, so column {column} was taken as the names.")
        found = evolve(found, first=start, layout_guesses=(text.fill(column=wordy[0] + 1),))
    else:
        given, family = wordy[:2]
        both = (row for row in range(first, len(rows)) if rows[row][given] and rows[row][family])
        start = next(both, first)
        if all(row[given].isupper() and not row[family].isupper() for row in rows[start:]):
            given, family = family, given
        found = _two_columns(evolve(found, first=start), given, family)
    taken = found.lines[start:]
    if sum(line.left_out is LeftOut.NOT_A_NAME for line in taken) > len(taken) / 4:
        return _not_understood(found)
    if start:
        text = msg('"{text}" was taken as a title, not a name.')
        top = rows[start - 1]
    else:
        text = msg('The first row, "{text}", was taken as a pupil, not a heading.')
        top = rows[0]
    guess = text.fill(text=quote(" ".join(filter(None, top))))
    return evolve(found, layout_guesses=(*found.layout_guesses, guess))


def _not_understood(found: ClassList) -> ClassList:
    """Nobody is imported until the teacher has said which columns hold the names."""
    found = evolve(found, roles=(ColumnRole.IGNORED,) * len(found.roles))
    return evolve(found, layout_guesses=(found.why_empty,))


def _are_names(cells: Sequence[str]) -> bool:
    names = [cell for cell in cells if _is_name(cell) and not headings.is_role_word(cell)]
    return len(names) > len(cells) / 2 and max(map(len, cells)) > 1


def _two_columns(found: ClassList, given: int, family: int) -> ClassList:
    roles = [ColumnRole.IGNORED] * len(found.roles)
    roles[given], roles[family] = ColumnRole.GIVEN, ColumnRole.FAMILY
    guess = msg(
        "Column {given} was taken as the given names, and column {family} as the family names.",
        given=given + 1,
        family=family + 1,
    )
    return evolve(found, roles=tuple(roles), layout_guesses=(guess,))
