"""Reads rows of text from a CSV, TSV or text file, or from a workbook's cells."""

import codecs
import csv
import io
import re
from itertools import islice

from cardtable.engine.decoding import WINDOWS_1252, decode
from cardtable.school.class_lists.workbooks import MOST_COLUMNS, OTHER_KIND, Cells, WorkbookSheet
from cardtable.school.pupils import tidy
from cardtable.school.spreadsheet_text import unmarked
from cardtable.words import Problem, msg, quote

MOST_ROWS = 5000

# The code pages that the preview offers. The command takes others too.
ENCODINGS = {
    WINDOWS_1252: msg("Western European (Windows-1252)"),
    "mac_roman": msg("Western European (Mac Roman)"),
    "cp850": msg("Western European (DOS 850)"),
    "cp1250": msg("Central European (Windows-1250)"),
    "cp1257": msg("Baltic (Windows-1257)"),
    "cp1254": msg("Turkish (Windows-1254)"),
    "cp1253": msg("Greek (Windows-1253)"),
    "cp1251": msg("Cyrillic (Windows-1251)"),
}

_TOO_LONG = msg("The class list has more than 5,000 rows, which is the limit.")
_WEB_PAGE = msg(
    "This file is a web page or XML, whatever its name says. "
    "Open it in your spreadsheet program, and save the list as CSV or xlsx."
)
# Empty rows do not count, up to as many as a spreadsheet can write.
_MOST_LINES = 2**20 + 1

Rows = list[list[str]]


def encoding_named(name: str) -> str:
    """The one spelling of an encoding, such as cp1250 for Windows-1250."""
    from charset_normalizer.constant import IANA_SUPPORTED

    try:
        known = codecs.lookup(name).name.removesuffix("-sig").replace("-", "_")
    except (LookupError, ValueError):
        known = ""
    known = "latin_1" if known == "iso8859_1" else known
    if known not in IANA_SUPPORTED:
        message = msg('There is no encoding "{name}". Try one of these: {names}.')
        raise Problem(message.fill(name=quote(name), names=list(ENCODINGS)))
    return known


def rows_of_bytes(data: bytes, encoding: str = "") -> tuple[Rows, str]:
    """The rows, and the code page that they were read by, which is empty for Unicode."""
    code_page = encoding_named(encoding) if encoding else WINDOWS_1252
    text, by_code_page = decode(data, code_page)
    text = text.rstrip("\0\x1a")
    if text.lstrip().startswith(("<", "MIME-Version:")):
        raise Problem(_WEB_PAGE)
    if "\0" in text[:4096] or text.lstrip().startswith(("%PDF", "{\\rtf")):
        raise Problem(OTHER_KIND)
    return rows_of_text(text), code_page if by_code_page else ""


def rows_of_text(text: str) -> Rows:
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise Problem(_TOO_LONG)
    if declared := re.match(r'"?sep=([^"\r\n ])"?[\r\n]', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        return list(_filled_rows(map(_unbroken, reader)).values())
    except csv.Error:
        message = msg("Line {line} is too long, or has a quotation mark that is never closed.")
        raise Problem(message.fill(line=reader.line_num)) from None


def _unbroken(row: list[str]) -> list[str]:
    if any(cell.count("\n") > 2 and cell.endswith("\n") for cell in row):
        raise Problem(msg("A quotation mark in the list is never closed."))
    return row


def _separator(text: str) -> str:
    lines = [re.sub('"[^"]*"', "", line) for line in text[:20_000].splitlines() if line.strip()]
    # "Okoro, Sam" on every line is one column of names, as people type them.
    typed = sum(bool(re.fullmatch(r"[^,]+, [^,]+", line)) for line in lines)
    counts = {each: sum(each in line for line in lines) for each in "\t;|,"}
    if typed > counts[","] / 2:
        counts[","] = 0
    # A comma may be part of a name, so any other separator that most lines have comes first.
    common = [each for each in counts if counts[each] > len(lines) / 2]
    return common[0] if common else max(counts, key=counts.__getitem__)


def rows_of_sheet(sheet: WorkbookSheet) -> tuple[Rows, frozenset[int]]:
    """Returns the rows with something in them, and which of those are hidden."""
    rows = _filled_rows(sheet.cells)
    hidden = frozenset(at for at, number in enumerate(rows) if number in sheet.hidden_rows)
    return list(rows.values()), hidden


def _filled_rows(rows: Cells) -> dict[int, list[str]]:
    """Returns the rows with something in them, by number, all made as wide as the widest."""
    kept = {}
    for number, row in enumerate(rows):
        if not any(row):
            continue
        cells = [_text(cell) for cell in islice(row, MOST_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept[number] = cells
        if len(kept) > MOST_ROWS:
            raise Problem(_TOO_LONG)
    width = max(map(len, kept.values()), default=0)
    return {number: row + [""] * (width - len(row)) for number, row in kept.items()}


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)  # a workbook keeps pupil number 17 as 17.0
    return "" if cell in (None, "") else unmarked(tidy(str(cell)))
