"""Class lists as schools, spreadsheets and people write them."""

import io
import zipfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from cardtable.cli import main
from cardtable.school.class_lists.headings import ColumnRole
from cardtable.school.class_lists.list_files import list_of_bytes
from cardtable.school.class_lists.not_pupils import LeftOut
from cardtable.school.class_lists.tables import MOST_ROWS
from cardtable.school.class_lists.workbooks import MOST_BYTES
from cardtable.school.laptop import open_laptop
from cardtable.words import Problem

LISTS = Path(__file__).parents[1] / "class-lists"
EXPECTED = (LISTS / "expected.tsv").read_text("utf-8").splitlines()
NAMES = [tuple(line.split("\t")) for line in EXPECTED]


def read(data):
    return list_of_bytes(data.encode() if isinstance(data, str) else data)


def names_in(data):
    return [name[:2] for name in read(data).entries()]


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


@pytest.mark.parametrize(
    "name",
    sorted({p.name for p in LISTS.iterdir()} - {"expected.tsv", "layouts", "exports", "again"}),
)
def test_the_command_prints_each_sample_and_keeps_nothing_on_a_dry_run(name, tmp_path, capsys):
    data = tmp_path / "data"
    assert main(["--data-dir", str(data), "pupils", "import", str(LISTS / name), "--dry-run"]) == 0
    printed = capsys.readouterr()
    assert printed.out.splitlines() == EXPECTED
    assert ("Windows-1252" in printed.err) == name.startswith(("french", "italian"))
    assert bool(printed.err) == (name not in ("plain.csv", "unicode-text.txt"))
    assert not data.exists()


def test_the_command_adds_nobody_twice_and_keeps_only_names_and_class(tmp_path, monkeypatch):
    # Ids are random hex, and could spell the year of birth by chance. These have only letters.
    random = Random(0)

    def letters(size):
        return "".join(random.choices("abcdef", k=2 * size))

    monkeypatch.setattr("secrets.token_hex", letters)
    monkeypatch.setattr("os.urandom", lambda size: bytes.fromhex(letters(size)))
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
        ("Voornaam;Achternaam", "{given};{family}"),
        ("Aaa,Bbb,Ccc", "{given},{family},0{n}/02/2018"),
        ("Username,Enw,Cyfenw", "kid,{given},{family}"),
        ("Legal Surname,Surname,Forename", "Old,{family},{given}"),
        ("First,Last,Preferred name", "Old,{family},{given} {family}"),
        ("First,Last,Known as", "{given},{family},-"),
        ("Nom;Nom d'usage;Prénom", "Old;{family};{given}"),
        ("Name;Vorname;Rufname", "{family};Old;{given}"),
        ("Name;Rufname", "{family};{given}"),
        ("First,Last,Relationship", "{given},{family},Mother"),
        ("Teacher: Mrs Hart,Class 2B\nFirst,Last", "{given},{family}"),
        ("Pupil,,Guardian,\nFirst,Last,First,Last", "{given},{family},Pat,Old"),
        ("Parent,,Pupil,\nAutumn\nFirst,Last,First,Last", "Pat,Old,{given},{family}"),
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
        ("Zoé,Lefèvre\nSam,Berg", "Column 1 was taken as the given names"),
        ("Zoé,Lefèvre\nSam,Berg", '"Zoé Lefèvre", was taken as a pupil'),
        ("Name\nSam Berg", 'family name was taken to be "Berg"'),
        ("Name\nBerg,Sam", "Column 2 was taken as the given names"),
        ("First,Last,First,Last\nAnn,Lee,Sam,Berg", "Column 1 was taken as the given names"),
        ("Nom;Xyz\nBerg;Sam", '"Xyz" was not used'),
        ("ID,First,Last\n1,Sam,Berg\n2,Ann,Lee", '"ID" only counts the rows'),
        ("ID,First,Last\n7,Sam,Berg\n7,Ann,Lee", 'have the number "7"'),
        (b"First,Last\nFran\x8dois,Roy", "could not be read"),
        ("Ana María Núñez\nSam Berg", '"Ana María Núñez"'),
        ("1,2\n3,4", "No column of names"),
        ("First,Last\nSam,Berg\n,Okoro", "no given name, and was left out: Okoro"),
        ("Class 2B\nTom\nLucy", '"Class 2B" was taken as a title'),
    ],
)
def test_a_guess_names_its_cause(text, cause):
    assert cause in " ".join(map(str, read(text).guesses))


def test_naming_the_family_column_as_given_swaps_the_two():
    corrected = read("Berg,Sam\nOkoro,Zoé").with_role(1, ColumnRole.GIVEN)
    assert corrected.entries("2B") == [("Sam", "Berg", "2B", ""), ("Zoé", "Okoro", "2B", "")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Vorname;Name;Rolle\nSam;Berg;Schüler\nAnn;Hart;Lehrerin", LeftOut.ADULT),
        ("student,Sam,Berg\nteacher,Ann,Hart", LeftOut.ADULT),
        ("Sam Berg\nMrs Hart", LeftOut.ADULT),
        ("Sam Berg\nTeacher: Ann Hart", LeftOut.ADULT),
        ("First,Last\nSam,Berg\nStaff,\nAnn,Hart", LeftOut.ADULT),
        ("Name\nSam Berg\nClass average", LeftOut.NOT_A_PERSON),
        ("UPN,First,Last\nA7,Sam,Berg\nA7,Sam,Berg", LeftOut.REPEATED),
        ("First,Last\nSam,Berg\n,Hart", LeftOut.NO_GIVEN_NAME),
    ],
)
def test_a_row_is_left_out_with_its_reason_and_can_be_brought_back(text, reason):
    found = read(text)
    assert [row[:3] for row in found.entries()] == [("Sam", "Berg", "")]
    assert found.lines[-1].left_out is reason
    restored = found.with_row(len(found.rows) - 1, keep=True)
    assert len(restored.entries()) == 2 and restored.entries()[-1].given


def test_a_row_that_the_teacher_left_out_stays_out_when_the_order_is_swapped():
    found = read("Name\nBerg Sam\nHart Ann").with_row(2, keep=False).with_order_swapped()
    assert found.entries() == [("Sam", "Berg", "", "")]
    assert found.lines[2].left_out is LeftOut.BY_TEACHER


@pytest.mark.parametrize(
    ("heading", "number"),
    [("UPN", "017"), ("Pupil number", "017"), ("Student ID", "017"), ("INE", "017"), ("No.", "")],
)
def test_the_schools_number_is_read(heading, number):
    found = read(f"{heading},First,Last,Class\n017,Sam,Berg,2B")
    assert found.entries() == [("Sam", "Berg", "2B", number)]


def unpacks_too_large():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (MOST_BYTES + 1))
    return data.getvalue()


REFUSED = {
    "is empty": lambda: b" \n,,\n",
    "5,000 rows": lambda: b"Sam,Berg\n" * (MOST_ROWS + 1),
    "which is the limit": lambda: b"\n" * 2_000_000,
    "10 MB": lambda: b"x" * (MOST_BYTES + 1),
    "limit of 10 MB": unpacks_too_large,
    "damaged or has a password": lambda: workbook(["Sam"])[:900],
    "Save the list as CSV": lambda: b"%PDF-1.7 Sam",
    "is damaged": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99) + b"Sam",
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
        assert all(name.given and "".join(name).isprintable() for name in read(data).entries())
