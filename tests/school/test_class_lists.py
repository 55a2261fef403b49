"""Class lists as schools, spreadsheets and people write them."""

import io
import zipfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from cardtable.cli import main
from cardtable.school.class_list import Role, understand
from cardtable.school.laptop import open_laptop
from cardtable.school.tables import MOST_BYTES, MOST_ROWS, rows_of_bytes
from cardtable.words import Problem

LISTS = Path(__file__).parents[1] / "class-lists"
EXPECTED = (LISTS / "expected.tsv").read_text("utf-8").splitlines()
NAMES = [tuple(line.split("\t")) for line in EXPECTED]


def read(data):
    return understand(rows_of_bytes(data.encode() if isinstance(data, str) else data))


def names_in(data):
    return [name[:2] for name in read(data).names()]


def written(top, line, end="\n"):
    lines = (line.format(n=n, given=g, family=f) for n, (g, f) in enumerate(NAMES, 1))
    return end.join([*top.splitlines(), *lines, ""])


def workbook(*rows):
    book, data = Workbook(), io.BytesIO()
    sheet = book.create_sheet()  # the first is left empty
    for row in rows:
        sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("name", sorted({p.name for p in LISTS.iterdir()} - {"expected.tsv"}))
def test_the_command_prints_each_sample_and_keeps_nothing_on_a_dry_run(name, tmp_path, capsys):
    data = tmp_path / "data"
    assert main(["--data-dir", str(data), "pupils", "import", str(LISTS / name), "--dry-run"]) == 0
    printed = capsys.readouterr()
    assert (printed.out.splitlines(), printed.err) == (EXPECTED, "")
    assert not data.exists()


def test_the_command_adds_nobody_twice_and_keeps_only_names_and_class(tmp_path):
    for name in ("french-school-export.csv", "french-school-export.csv", "gradebook.csv"):
        assert main(["--data-dir", str(tmp_path), "pupils", "import", str(LISTS / name)]) == 0
    with closing(open_laptop(tmp_path)) as laptop:
        assert sorted(p.name for p in laptop.pupils.all()) == sorted((*n, "CE1") for n in NAMES)
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("*.db"))
    assert b"2018" not in stored and b"example.org" not in stored


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends(separator, end):
    text = written(f"First name{separator}Last name", f"{{given}}{separator}{{family}}", end)
    assert names_in(text) == NAMES


@pytest.mark.parametrize("code", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(code):
    assert names_in(written("Prénom;Nom", "{given};{family}").encode(code)) == NAMES


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("Name;Vorname;Klasse", "{family};{given};2b"),
        ("Nr.;Nachname;Vorname", "{n};{family};{given}"),
        ("NOM;PRÉNOM", "{family};{given}"),
        ("Nome,Cognome", "{given},{family}"),
        ("Apellidos,Nombre", "{family},{given}"),
        ("student_first_name,student_last_name", "{given},{family}"),
        ("Parent first name,Legal Surname,Surname,Forename", "Pat,{family},{family},{given}"),
        ("sep=;\nSurname;Forename", "{family};{given}"),
        ("Oak School, autumn\n\nClass 2B\n\nFirst name,Last name", "{given},{family}\n,\n"),
        ("Name", '"{family}, {given}"'),
        ("Name", "{family}, {given}"),
        ("Name", "{family},{given}"),
        ("Family, Given", "{family}, {given}"),
        ("Apellidos y nombre;Curso", "{family}, {given};2A"),
        ("Pupil,Born", '"{family}, {given}",01/02/2018'),
        ("", "{family}, {given}"),
        ("", '{n},"{family}, {given}"'),
        ("", "{given} {family}"),
        ("", "{n}. {given} {family}"),
        ("Class 2B", "• {given} {family}"),
        ("", "{given}\t{family}"),
        ("Class 2B", "{n};{given};{family};p{n}@example.org"),
    ],
)
def test_layouts(top, line):
    assert names_in(written(top, line)) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Tom\nLucy\nAna María", [("Tom", ""), ("Lucy", ""), ("Ana María", "")]),
        ("DE LA TOUR Zoé\nBERG Sam", [("Zoé", "DE LA TOUR"), ("Sam", "BERG")]),
        ("Nombre;Apellido 1;Apellido 2\nAna;García;García", [("Ana", "García García")]),
        ("First,Last\nAnna,Summe\nFirst,Last\nTotal,1\n```", [("Anna", "Summe")]),
        ("First,Last\n Zoe\u0301\u00a0,=1+1", [("Zoé", "=1+1")]),
    ],
)
def test_names_are_tidied_and_other_lines_left_out(text, names):
    assert names_in(text) == names


def test_a_workbook_is_read_from_its_first_sheet_with_anything_on_it():
    rows = [["Class 2B"], [], ["No", "Surname", "Forename"], *([7, f, g] for g, f in NAMES)]
    assert names_in(workbook(*rows)) == NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Zoé,Lefèvre\nSam,Berg", "no headings, so column 1"),
        ("Ana María Núñez\nSam Berg", '"Ana María Núñez"'),
        ("1,2\n3,4", "No column of names"),
        ("First,Last\nSam,Berg\n,Okoro", '"Okoro" has no given name'),
        ("Class 2B\nTom\nLucy", '"Class 2B" was taken as a title'),
    ],
)
def test_a_guess_names_its_cause(text, cause):
    assert cause in str(read(text).guess)


def test_naming_the_family_column_as_given_swaps_the_two():
    corrected = read("Berg,Sam\nOkoro,Zoé").with_role(1, Role.GIVEN)
    assert corrected.names("2B") == [("Sam", "Berg", "2B"), ("Zoé", "Okoro", "2B")]


def unpacks_too_large():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (MOST_BYTES + 1))
    return data.getvalue()


REFUSED = {
    "is empty": lambda: b" \n,,\n",
    "5,000 rows": lambda: b"Sam,Berg\n" * (MOST_ROWS + 1),
    "10 MB": lambda: b"x" * (MOST_BYTES + 1),
    "limit of 10 MB": unpacks_too_large,
    "not a readable xlsx": lambda: workbook(["Sam"])[:900],
    "Save the list as CSV": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99) + b"Sam",
    "never closed": lambda: b'First,Last\n"Sam,Berg\nTom,Hill\nAnn,Lee\n',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Problem, match=cause):
        read(REFUSED[cause]())


def test_the_longest_list_is_read_whole():
    assert len(names_in(b"Sam,Berg\n" * MOST_ROWS)) == MOST_ROWS


PIECES = st.sampled_from([*',;\t|"\n\r\0 ', "Name", "First name", "Nom", "Sam", "1. ", "sep=", "é"])


@given(st.binary() | st.lists(PIECES, max_size=30).map(lambda each: "".join(each).encode()))
def test_any_bytes_give_printable_names_or_a_problem(data):
    with suppress(Problem):
        assert all(name.given and "".join(name).isprintable() for name in read(data).names())
