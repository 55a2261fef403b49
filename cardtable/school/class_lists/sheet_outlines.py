"""Reads what calamine does not report of a sheet: its hidden rows, and its size before loading."""

import re
from functools import reduce
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_MOST_HIDDEN_ALIKE = 10_000


class Outline(NamedTuple):
    # As far as the last row, and the last column, with something in it.
    height: int
    width: int
    # Counted from 0.
    hidden_rows: frozenset[int]


def xlsx_outline(archive: ZipFile, name: str) -> Outline:
    height = width = at = 0
    hidden = set()
    for row in fromstring(archive.read(_xlsx_part(archive, name))).iterfind(".//{*}row"):
        at = int(row.get("r", at + 1))
        if row.get("hidden") in ("1", "true"):
            hidden.add(at - 1)
        for place, cell in enumerate(row, 1):
            if len(cell):
                column, own_row = _position(cell.get("r", ""))
                height, width = max(height, at, own_row), max(width, place, column)
    return Outline(height, width, frozenset(hidden))


def _position(address: str) -> tuple[int, int]:
    """Returns the column and row of an address such as AB7, counted from 1."""
    letters = re.findall("[A-Z]", address.upper())
    column = reduce(lambda total, letter: total * 26 + ord(letter) - ord("A") + 1, letters, 0)
    return column, int(re.sub("[^0-9]", "", address) or 0)


def _xlsx_part(archive: ZipFile, name: str) -> str:
    sheets = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    sheet = next(each for each in sheets if each.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def ods_outline(archive: ZipFile, name: str | None) -> Outline:
    """With no name, it outlines all the sheets, one under another."""
    height = width = at = 0
    hidden: set[int] = set()
    for table in fromstring(archive.read("content.xml")).iter(f"{_ODS_TABLE}table"):
        if name not in (None, table.get(f"{_ODS_TABLE}name")):
            continue
        at = height
        for row in table.iter(f"{_ODS_TABLE}table-row"):
            first, at = at, at + _repeats(row, "rows")
            if filled := _ods_width(row):
                height, width = at, max(width, filled)
                if row.get(f"{_ODS_TABLE}visibility") in ("collapse", "filter"):
                    hidden.update(range(first, at)[:_MOST_HIDDEN_ALIKE])
    return Outline(height, width, frozenset(hidden))


def _ods_width(row: Element) -> int:
    width = at = 0
    for cell in row:
        at += _repeats(cell, "columns")
        if len(cell) or any(key.endswith("}value-type") for key in cell.attrib):
            width = at
    return width


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"{_ODS_TABLE}number-{what}-repeated", 1))
