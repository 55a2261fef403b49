"""Reads the visible sheets of an xlsx, xls or ods workbook. Each library loads on first use."""

import io
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING

from cardtable.words import Problem, msg

if TYPE_CHECKING:
    from odfdo import Element

MOST_BYTES = 10 * 1024 * 1024
MOST_COLUMNS = 100
TOO_LARGE = msg("The class list is larger than the limit of 10 MB.")
OTHER_KIND = msg("This kind of file cannot be read. Save the list as CSV or xlsx.")
NUMBERS = msg(
    "A Numbers file cannot be read. In Numbers, choose File, Export To, Excel, "
    "and import the new file."
)

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_PARTS = 2000
_DAMAGED = msg(
    "The workbook is damaged or has a password. Open it in your spreadsheet program, "
    "and save the list as CSV or xlsx with no password."
)

Cells = Iterable[Iterable[object]]
# By name. A sheet is read only when it is called, so a huge one beside the list does no harm.
Sheets = dict[str, Callable[[], Cells]]


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


@contextmanager
def plain_failures() -> Iterator[None]:
    """For any work on a workbook, since its library raises whatever its own code happens to."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Problem:
        raise
    except Exception:
        raise Problem(_DAMAGED) from None


def sheets_of(data: bytes) -> Sheets:
    if data.startswith(_OLD_OFFICE):
        return _xls_sheets(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if any(name.endswith((".iwa", "Index.zip")) for name in names):
            raise Problem(NUMBERS)
        unpacked = _unpacked(archive)
    if "content.xml" in names:
        return _ods_sheets(unpacked)
    if any(name.startswith("xl/") and name.endswith(".xml") for name in names):
        return _xlsx_sheets(unpacked)
    raise Problem(OTHER_KIND)


def _unpacked(archive: zipfile.ZipFile) -> io.BytesIO:
    """A copy with nothing compressed, since a part may swell far past the size that it states."""
    parts = archive.infolist()
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_BYTES:
        raise Problem(TOO_LARGE)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as copy:
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Problem(OTHER_KIND)
            with archive.open(part) as file:
                copy.writestr(part.filename, file.read(part.file_size))
    return data


def _xlsx_sheets(file: io.BytesIO) -> Sheets:
    from openpyxl import load_workbook

    return {
        sheet.title: partial(sheet.iter_rows, max_row=2**20, max_col=MOST_COLUMNS, values_only=True)
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets
        if sheet.sheet_state == "visible"
    }


def _xls_sheets(data: bytes) -> Sheets:
    from xlrd import open_workbook

    def cells(at: int) -> Cells:
        sheet = book.sheet_by_index(at)
        return (sheet.row_values(row) for row in range(sheet.nrows))

    book = open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
    return {
        sheet.name: partial(cells, at)
        for at, sheet in enumerate(book.sheets())
        if not sheet.visibility
    }


def _ods_sheets(file: io.BytesIO) -> Sheets:
    from odfdo import Document

    book = Document(file)
    if "spreadsheet" not in book.mimetype:
        raise Problem(OTHER_KIND)
    hiding = "//style:style[style:table-properties/@table:display='false']/@style:name"
    hidden = set(map(str, book.content.xpath(hiding)))
    return {
        table.name or str(at): partial(_ods_cells, table)
        for at, table in enumerate(book.body.tables, 1)
        if table.style not in hidden
    }


def _ods_cells(table: "Element") -> Cells:
    """A sheet may end with one empty row "repeated" a million times: never spell that out."""

    def times(element: "Element", what: str) -> int:
        return int(element.get_attribute_string(f"table:number-{what}-repeated") or 1)

    def text(cell: "Element") -> str:
        return " ".join(line.inner_text for line in cell.get_elements("text:p"))

    for row in table.get_elements("descendant::table:table-row[descendant::text:p]"):
        runs = (repeat(text(cell), times(cell, "columns")) for cell in row.children)
        cells = list(islice(chain.from_iterable(runs), MOST_COLUMNS))
        if "".join(cells).strip():
            yield from repeat(cells, min(times(row, "rows"), 2**16))
