"""Rows of text from a CSV, TSV, text or xlsx file."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from cardtable.engine.files import read_file
from cardtable.school.files import decode_text
from cardtable.school.pupils import tidy
from cardtable.words import Problem, msg, quote

MOST_ROWS = 5000
MOST_BYTES = 10 * 1024 * 1024

_MOST_COLUMNS = 100
_TOO_LARGE = msg("The class list is larger than the limit of 10 MB.")

Rows = list[list[str]]


def read_rows(path: Path) -> Rows:
    return rows_of_bytes(read_file(path, MOST_BYTES))


def rows_of_bytes(data: bytes) -> Rows:
    if len(data) > MOST_BYTES:
        raise Problem(_TOO_LARGE)
    if data.startswith(b"PK\x03\x04"):
        return _workbook_rows(data)
    text = decode_text(data).rstrip("\0\x1a")
    if "\0" in text[:4096] or text.lstrip().startswith(("%PDF", "{\\rtf", "<")):
        raise Problem(msg("This kind of file cannot be read. Save the list as CSV or xlsx."))
    return rows_of_text(text)


def rows_of_text(text: str) -> Rows:
    if declared := re.match(r'"?sep=(.)"?[\r\n]', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        rows = _kept(map(_unbroken, reader))
    except (csv.Error, ValueError) as error:
        message = msg("Line {line} cannot be read: {reason}.")
        raise Problem(message.fill(line=reader.line_num, reason=quote(error))) from None
    return rows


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


def _workbook_rows(data: bytes) -> Rows:
    from openpyxl import load_workbook  # slow to load, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
                raise Problem(_TOO_LARGE)
        with warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                cells = sheet.iter_rows(max_row=2**20, max_col=_MOST_COLUMNS, values_only=True)
                if sheet.sheet_state == "visible" and (rows := _kept(cells)):
                    return rows
    except Problem:
        raise
    except Exception as error:  # openpyxl raises whatever its XML or its own code happens to
        message = msg("The file is not a readable xlsx workbook: {reason}.")
        raise Problem(message.fill(reason=quote(error))) from None
    return []


def _kept(rows: Iterable[Iterable[object]]) -> Rows:
    """The rows with something in them, all made as wide as the widest."""
    kept: Rows = []
    for row in filter(any, rows):
        cells = ["" if cell is None else tidy(str(cell)) for cell in islice(row, _MOST_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append(cells)
        if len(kept) > MOST_ROWS:
            raise Problem(msg("The class list has more than 5,000 rows, which is the limit."))
    width = max(map(len, kept), default=0)
    return [row + [""] * (width - len(row)) for row in kept]
