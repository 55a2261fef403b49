"""The files that class lists come in: workbooks, their sheets, and encodings."""

import io
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.cli import main
from cardtable.engine.decoding import decode
from cardtable.school.class_lists.list_files import list_of_bytes, read_list
from cardtable.school.class_lists.tables import ENCODINGS
from cardtable.words import Problem

LAYOUTS = Path(__file__).parents[1] / "class-lists" / "layouts"
CASES = [line.split("\t") for line in (LAYOUTS / "expected.tsv").read_text("utf-8").splitlines()]
PUPILS = {name: pupils.split(";") for name, _, pupils in CASES}
SAID = {
    "tab-per-class.xlsx": 'Only the sheet "2A" was read. The workbook also has: 2B.',
    "italian-alunno.csv": "Check the order",
    "mac-roman.csv": "Windows-1252",
    "cp1250.csv": "Windows-1252",
    "mixed-encoding.csv": "Windows-1252",
    "sds-usernames-only.csv": "No column of names",
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(name, *flags):
        command = ["pupils", "import", str(LAYOUTS / name), "--dry-run", *flags]
        status = main(["--data-dir", str(tmp_path), *command])
        printed = capsys.readouterr()
        return status, printed.out.replace("\t", "|").splitlines(), printed.err

    return run


@pytest.mark.parametrize(("name", "asked"), [case[:2] for case in CASES])
def test_each_layout_is_read_or_its_doubt_is_named(run, name, asked):
    status, pupils, said = run(name)
    assert bool(status) == (asked == "refuse")
    assert pupils == PUPILS[name] if asked == "read" else SAID[name] in said


@pytest.mark.parametrize(
    ("name", "flags", "pupils"),
    [
        ("mac-roman.csv", "--encoding macintosh", PUPILS["mac-roman.csv"]),
        ("cp1250.csv", "--encoding Windows-1250", PUPILS["cp1250.csv"]),
        ("siecle-premier-prenom.csv", "--encoding latin1", PUPILS["mac-roman.csv"]),
        ("tab-per-class.xlsx", "--sheet 2b", ["Ann|Lee"]),
    ],
)
def test_a_choice_leaves_nothing_to_guess(run, name, flags, pupils):
    assert run(name, *flags.split()) == (0, pupils, "")


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("cp1250.csv", "--encoding rot13", 'no encoding "rot13"'),
        ("cp1250.csv", "--encoding Klingon", 'no encoding "Klingon"'),
        ("cp1250.csv", "--sheet 2B", "not a workbook"),
        ("tab-per-class.xlsx", "--sheet 3C", "The sheets are: 2A, 2B."),
        ("class.numbers", "", "Export To"),
    ],
)
def test_a_wrong_choice_is_named(run, name, flags, cause):
    status, pupils, said = run(name, *flags.split())
    assert status and not pupils and cause in said


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_offered_code_page_reads(encoding):
    letters = "".join(filter(str.isalpha, bytes(range(224, 240)).decode(encoding)))
    found = list_of_bytes(f"First,Last\nSam,{letters}".encode(encoding), encoding=encoding)
    assert (found.entries()[0].family, found.encoding) == (letters, encoding)


@given(st.text(st.characters(exclude_categories=("Cs", "Cc"))))
def test_unicode_is_never_taken_for_the_code_page(text):
    for form in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        assert decode(f"Name\n{text}".encode(form)) == (f"Name\n{text}", False)


def test_an_xls_keeps_its_numbers_whole_and_its_hidden_sheet_hidden():
    found = read_list(LAYOUTS / "excel-97.xls")
    assert (found.sheets, found.entries()[0]) == (("2B",), ("Maëlle", "Verlande", "2", "417"))


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in parts.items():
            archive.writestr(name, contents)
    return data.getvalue()


def ods_ending(rows):
    with zipfile.ZipFile(LAYOUTS / "libreoffice.ods") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    end = b"</table:table>"
    return zipped(parts | {"content.xml": parts["content.xml"].replace(end, rows.encode() + end)})


def ods_row(rows, columns, inside=""):
    kind = 'office:value-type="string"' if inside else ""
    repeated = f'table:number-columns-repeated="{columns}"'
    cell = f"<table:table-cell {kind} {repeated}>{inside}</table:table-cell>"
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def test_an_ods_with_repeated_cells_that_ends_in_a_million_empty_rows():
    last = ods_row(1, 2, "<text:p>Le<text:span>e</text:span></text:p>")
    rows = ods_row(9000, 16384) + last + ods_row(10**6, 16384)
    assert list_of_bytes(ods_ending(rows)).entries()[2][:3] == ("Lee", "Lee", "")


def understates_its_size():
    data = bytearray(zipped({"content.xml": bytes(20_000_000)}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    return bytes(data)


REFUSED = {
    "Export To": lambda: zipped({"Index/Document.iwa": ""}),
    "This kind of file": lambda: zipped({"word/document.xml": ""}),
    "5,000 rows": lambda: ods_ending(ods_row(6000, 2, "<text:p>Sam</text:p>")),
    "2,000,000 cells": lambda: ods_ending(ods_row(10**12, 2, "<text:p>Sam</text:p>")),
    "is damaged": lambda: ods_ending("<broken"),
    "damaged or": understates_its_size,
    "has a password": lambda: (LAYOUTS / "excel-97.xls").read_bytes()[:1500],
    "Line 1 is too long": lambda: b"x" * 200_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_is_in_our_own_words(cause, capsys):
    with pytest.raises(Problem, match=cause):
        list_of_bytes(REFUSED[cause]())
    assert capsys.readouterr() == ("", "")


def test_no_library_is_loaded_before_a_file_needs_it():
    heavy = {"charset_normalizer", "python_calamine", "openpyxl", "xlrd"}
    code = f"import sys, cardtable.commands.pupils; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=LAYOUTS.parents[2], timeout=60)
