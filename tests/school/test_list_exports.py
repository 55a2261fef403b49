"""What schools' systems say in a list besides the names, and how they write names."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from cardtable.school.class_lists.list_files import list_of_bytes, list_of_text, read_list
from cardtable.school.class_lists.names import split_name
from cardtable.school.class_lists.not_pupils import LeftOut
from cardtable.school.reports.exports import spreadsheet
from cardtable.words import Problem

LISTS = Path(__file__).parents[1] / "class-lists"
EXPORTS = LISTS / "exports"
CASES = [line.split("\t") for line in (EXPORTS / "expected.tsv").read_text("utf-8").splitlines()]


def left_out(found):
    return {line.entry.given: line.left_out for line in found.lines[found.first :] if line.left_out}


@pytest.mark.parametrize(("name", "pupils"), [(n, p) for n, asked, p in CASES if asked == "read"])
def test_each_export_is_read(name, pupils):
    assert [f"{n.given}|{n.family}" for n in read_list(EXPORTS / name).entries()] == pupils.split(
        ";"
    )


def test_a_web_page_that_is_called_xls_is_named_as_one():
    with pytest.raises(Problem, match="web page"):
        read_list(EXPORTS / "html-table.xls")


@pytest.mark.parametrize(
    ("name", "reasons"),
    [
        ("filtered-rows.xlsx", {"Odo": LeftOut.HIDDEN, "Isla": LeftOut.HIDDEN}),
        ("status-withdrawn.csv", {"Odo": LeftOut.HAS_LEFT, "Isla": LeftOut.HAS_LEFT}),
        ("brazil-sed.csv", {"OTÁVIO": LeftOut.HAS_LEFT}),
        ("kolibri-export.csv", {"Hester": LeftOut.ADULT}),
    ],
)
def test_who_does_not_belong_is_named_and_can_be_ticked(name, reasons):
    found = read_list(EXPORTS / name)
    assert left_out(found) == reasons
    assert all(given in " ".join(map(str, found.guesses)) for given in reasons)
    at = next(at for at, line in enumerate(found.lines) if line.entry.given in reasons)
    assert len(found.with_row(at, keep=True).entries()) == len(found.entries()) + 1


@pytest.mark.parametrize(
    ("heading", "stays", "goes"),
    [
        ("status", "active", "tobedeleted"),
        ("Stato", "Frequenta", "Ritirata"),
        ("Active", "TRUE", "FALSE"),
        ("enabledUser", "1", "0"),
        ("Date de sortie", "", "05/07/2021"),
        ("Leaving date", "2099-07-20", "2021-07-20"),
    ],
)
def test_a_leaver_is_left_out(heading, stays, goes):
    found = list_of_text(f"First;Last;{heading}\nSam;Berg;{stays}\nAnn;Lee;{goes}")
    assert left_out(found) == {"Ann": LeftOut.HAS_LEFT}


@pytest.mark.parametrize("heading", ["Hand", "EAL status", "Parent account status"])
def test_other_columns_send_nobody_away(heading):
    assert not left_out(list_of_text(f"First;Last;{heading}\nSam;Berg;Left\nAnn;Lee;Exited"))


def test_an_empty_column_of_names_is_the_cause_and_not_a_leaver():
    found = list_of_text("First;Last;Status\n;Berg;Active\n;Lee;Withdrawn")
    assert "no given name" in str(found.why_empty)


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_hidden_row_is_found_on_a_later_sheet_below_empty_rows():
    book = Workbook()
    sheet = book.create_sheet()
    for at, row in {3: ("First", "Last"), 5: ("Sam", "Berg"), 8: ("Ann", "Lee")}.items():
        sheet.cell(at, 2, row[0]), sheet.cell(at, 3, row[1])
    sheet.row_dimensions[5].hidden = True
    assert left_out(list_of_bytes(saved(book))) == {"Sam": LeftOut.HIDDEN}


def test_a_filtered_row_of_an_ods_is_left_out():
    data = io.BytesIO()
    with (
        zipfile.ZipFile(LISTS / "layouts/libreoffice.ods") as old,
        zipfile.ZipFile(data, "w") as new,
    ):
        for name in old.namelist():
            start, row, end = old.read(name).rpartition(b"<table:table-row")
            new.writestr(name, start + (row and row + b' table:visibility="filter"') + end)
    assert left_out(list_of_bytes(data.getvalue())) == {"Tobin": LeftOut.HIDDEN}


def test_a_stray_cell_far_from_the_list_is_refused_before_it_fills_the_memory():
    book = Workbook()
    book.active["A1"], book.active["CA1000000"] = "Sam", "x"
    with pytest.raises(Problem, match="2,000,000 cells"):
        list_of_bytes(saved(book))


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("Cognome;Nome;Classe;Sezione\nRe;Ida;2;A\nBo;Leo;2;B\nLi;Ugo;3;A", ["2A", "2B", "3A"]),
        ("First;Last;Year;Class\nSam;Berg;2;A\nAnn;Lee;3;A", ["2A", "3A"]),
        ("Nombre;Apellidos;Curso;Grupo\nAna;Paz;Primero;A", ["Primero A"]),
        ("Nombre;Apellidos;Curso;Grupo\nAna;Paz;2;2A\nLuz;Gil;2;2B", ["2A", "2B"]),
        ("First;Last;Year;Class\nSam;Berg;2;Oak\nAnn;Lee;3;Oak", ["Oak", "Oak"]),
        ("First;Last;Class;Section\nSam;Berg;2B;Maths", ["2B"]),
    ],
)
def test_a_class_in_two_columns(text, classes):
    assert [name.class_name for name in list_of_text(text).entries()] == classes


@pytest.mark.parametrize(
    ("text", "family_first", "name"),
    [
        ("Mirre van der Kwelhorst", False, ("Mirre", "van der Kwelhorst")),
        ("van der Kwelhorst Mirre", True, ("Mirre", "van der Kwelhorst")),
        ("Kwelhorst, Mirre van der", False, ("Mirre", "van der Kwelhorst")),
        ("Mirre van KWELHORST", False, ("Mirre", "van KWELHORST")),
        ("ANA DOS SANTOS", False, ("ANA", "DOS SANTOS")),
        ("Van Le", False, ("Van", "Le")),
        ("Odo Fenwright III", False, ("Odo", "Fenwright III")),
        ("Fenwright, Odo, Jr.", False, ("Odo", "Fenwright Jr.")),
        ("Fenwright Jr., Odo", False, ("Odo", "Fenwright Jr.")),
        ("Silva, Junior", False, ("Junior", "Silva")),
    ],
)
def test_a_whole_name_is_split(text, family_first, name):
    assert split_name(text, family_first) == name


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("Tom, Lucy, Ana", ["Tom", "Lucy", "Ana"]),
        ("Sam Berg; Ann Lee; Tom Day\nIda Re; Leo Bo", ["Sam", "Ann", "Tom", "Ida", "Leo"]),
        ("Sam,Berg,Oak\nAnn,Lee,Oak", ["Sam", "Ann"]),
    ],
)
def test_several_names_on_a_line(text, given):
    assert [name.given for name in list_of_text(text).entries()] == given


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("First,Last\nSam,Berg\n17,\n02/03/2026,08:10", ["Sam"]),
        (
            "Lista;02/03/2026\nRok;2026\nLp;Imię;Nazwisko;Data\n1;Ola;Bór;2018\n2;Jan;Kot;2018",
            ["Ola", "Jan"],
        ),
        ("1\n2\n3", []),
    ],
)
def test_no_heading_or_number_becomes_a_child(text, given):
    assert [name.given for name in list_of_text(text).entries()] == given


def test_our_own_export_reads_back_as_it_was():
    names = [("Mira", "'t Hart", "3/4"), ("Sam", "=Berg", "01")]
    exported = spreadsheet([("Given name", "Family name", "Class"), *names])
    assert [row[:3] for row in list_of_bytes(exported).entries()] == names
