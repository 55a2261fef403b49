"""Reads the visible sheets of an xlsx, xls or ods workbook. Each library loads on first use."""

import io
import warnings
import zipfile
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from cardtable.school.class_lists.sheet_outlines import Outline, ods_outline, xlsx_outline
from cardtable.words import Problem, msg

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
_MOST_CELLS = 2_000_000
_TOO_SPREAD_OUT = msg(
    "A sheet spans more than 2,000,000 cells, which is the limit. Copy the list to a new workbook."
)
_DAMAGED = msg(
    "The workbook is damaged or has a password. Open it in your spreadsheet program, "
    "and save the list as CSV or xlsx with no password."
)

Cells = Iterable[Iterable[object]]


class WorkbookSheet(NamedTuple):
    cells: Cells
    # Counted from 0.
    hidden_rows: Container[int]


# By name. A sheet is read only when it is called, so a huge one beside the list does no harm.
Sheets = dict[str, Callable[[], WorkbookSheet]]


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
        is_ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
    if is_ods:
        return _zipped_sheets(unpacked, ods_outline)
    if any(name.startswith("xl/") and name.endswith(".xml") for name in names):
        return _zipped_sheets(unpacked, xlsx_outline)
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


def _zipped_sheets(file: io.BytesIO, outline: Callable[[zipfile.ZipFile, str], Outline]) -> Sheets:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    def read(name: str) -> WorkbookSheet:
        hidden = _checked(outline(archive, name))
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        return WorkbookSheet(sheet.to_python(skip_empty_area=False), hidden)

    archive = zipfile.ZipFile(file)
    if outline is ods_outline:  # calamine lays out every sheet of an ods as it opens it
        _checked(ods_outline(archive, None))
    book = CalamineWorkbook.from_filelike(io.BytesIO(file.getvalue()))
    return {
        each.name: partial(read, each.name)
        for each in book.sheets_metadata
        if (each.typ, each.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    }


def _checked(outline: Outline) -> Container[int]:
    """Returns the hidden rows, unless the sheet is too large to lay out in memory."""
    if outline.height * outline.width > _MOST_CELLS:
        raise Problem(_TOO_SPREAD_OUT)
    return outline.hidden_rows


def _xls_sheets(data: bytes) -> Sheets:
    """calamine reads xls too, but only xlrd says which of its rows are hidden."""
    from xlrd import open_workbook

    def read(at: int) -> WorkbookSheet:
        sheet = book.sheet_by_index(at)
        hidden = {row for row, about in sheet.rowinfo_map.items() if about.hidden}
        return WorkbookSheet(map(sheet.row_values, range(sheet.nrows)), hidden)

    book = open_workbook(
        file_contents=data, logfile=io.StringIO(), ragged_rows=True, formatting_info=True
    )
    return {
        sheet.name: partial(read, at)
        for at, sheet in enumerate(book.sheets())
        if not sheet.visibility
    }
