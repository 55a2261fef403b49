"""Opens a class list. To choose another sheet or encoding, read the file again with its name."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from attrs import evolve

from cardtable.engine.files import read_file
from cardtable.school.class_lists import workbooks
from cardtable.school.class_lists.class_list import ClassList
from cardtable.school.class_lists.headings import ADULT, plain
from cardtable.school.class_lists.layouts import heading_certainty, understand
from cardtable.school.class_lists.tables import (
    Rows,
    encoding_named,
    rows_of_bytes,
    rows_of_sheet,
    rows_of_text,
)
from cardtable.school.class_lists.workbooks import MOST_BYTES, Sheets
from cardtable.words import Msg, Problem, msg, quote

# For a file dialog. A Numbers file is offered so that its owner can be told what to do.
PATTERNS = "*.csv *.tsv *.txt *.xlsx *.xls *.ods *.numbers"

_SHEETS_SEARCHED = 20


def read_list(path: Path, *, encoding: str = "", sheet: str = "") -> ClassList:
    if path.suffix.lower() == ".numbers":  # which may be a folder
        raise Problem(workbooks.NUMBERS)
    return list_of_bytes(read_file(path, MOST_BYTES), encoding=encoding, sheet=sheet)


def list_of_text(text: str) -> ClassList:
    """Typed or pasted names."""
    if len(text) > MOST_BYTES:
        raise Problem(workbooks.TOO_LARGE)
    rows = rows_of_text(text)
    found = understand(rows)
    # One name on each line is what was asked for, so no heading or column had to be guessed.
    is_plain = len(rows[0]) == 1 and not found.first
    return evolve(found, layout_guesses=()) if is_plain else found


def list_of_bytes(data: bytes, *, encoding: str = "", sheet: str = "") -> ClassList:
    if len(data) > MOST_BYTES:
        raise Problem(workbooks.TOO_LARGE)
    encoding = encoding and encoding_named(encoding)
    if workbooks.is_workbook(data):
        return _of_workbook(data, sheet)
    if sheet:
        raise Problem(msg("This file is not a workbook, so it has no sheets to choose from."))
    rows, code_page = rows_of_bytes(data, encoding)
    found = evolve(understand(rows), encoding=code_page)
    return evolve(found, file_guesses=tuple(_doubts(found, named=bool(encoding))))


def _doubts(found: ClassList, named: bool) -> Iterator[Msg]:
    names = [entry.full_name for entry in found.entries()]
    cells = (cell for row in found.rows for cell in row)
    if found.encoding and not named:
        text = msg(
            'The list was read as Windows-1252. If "{text}" looks wrong, choose another encoding.'
        )
        for accented in islice((each for each in (*names, *cells) if not each.isascii()), 1):
            yield text.fill(text=quote(accented))
    for name in [name for name in names if "\ufffd" in name][:1]:
        yield msg('A letter of "{name}" could not be read.', name=quote(name))


def _of_workbook(data: bytes, wanted: str) -> ClassList:
    with workbooks.plain_failures():
        sheets = workbooks.sheets_of(data)
        if wanted:
            name = _sheet_named(sheets, wanted)
            rows, hidden = rows_of_sheet(sheets[name]())
        else:
            name, rows, hidden = _likeliest(sheets)
    found = evolve(understand(rows, hidden), sheets=tuple(sheets), sheet=name)
    if wanted or len(sheets) == 1:
        return found
    text = msg('Only the sheet "{sheet}" was read. The workbook also has: {others}.')
    others = [quote(other) for other in sheets if other != name]
    return evolve(found, file_guesses=(text.fill(sheet=quote(name), others=others),))


def _sheet_named(sheets: Sheets, wanted: str) -> str:
    loosely = (name for name in sheets if name.strip().casefold() == wanted.strip().casefold())
    if name := wanted if wanted in sheets else next(loosely, ""):
        return name
    message = msg('There is no sheet "{name}". The sheets are: {names}.')
    raise Problem(message.fill(name=quote(wanted), names=[quote(name) for name in sheets]))


def _likeliest(sheets: Sheets) -> tuple[str, Rows, frozenset[int]]:
    """The first with pupils under headings, or else the one with the most names."""
    best: tuple[int, str, Rows, frozenset[int]] = (-1, "", [], frozenset())
    refusal = None
    for name, read in islice(sheets.items(), _SHEETS_SEARCHED):
        try:
            rows, hidden = rows_of_sheet(read())
        except Problem as problem:
            refusal = problem
            break
        pupils = len(understand(rows).entries()) if rows else -1
        if pupils > 0 and heading_certainty(rows) and not ADULT.fullmatch(plain(name)):
            return name, rows, hidden
        if pupils > best[0]:
            best = pupils, name, rows, hidden
    if refusal and best[0] < 2:  # a cover sheet is no stand-in for a list that is too long
        raise refusal
    return best[1:]
