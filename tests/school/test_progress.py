import csv
from datetime import UTC, date, datetime

import pytest

from cardtable.coach.operations import Operation
from cardtable.school.progress import hard_pairs, progress_of, together
from cardtable.school.pupils import Pupil
from cardtable.school.reports.class_summary import PupilSummary
from cardtable.school.reports.exports import progress_rows, spreadsheet
from cardtable.school.results import Result
from tests.school.asking import asked

SUNDAY = datetime(2026, 3, 8, 12, tzinfo=UTC).timestamp()
MONDAY = SUNDAY + 86400
QUESTIONS = [
    (SUNDAY, "+ 7 8", "wrong wrong helped"),
    (SUNDAY, "+ 7 8", "wrong right"),
    (SUNDAY, "- 15 6", "wrong"),
    (SUNDAY, "x 3 4", "right"),
    (MONDAY, "+ 7 8", "helped"),
    (MONDAY, "+ 7 8", "right"),
    (MONDAY, "x 3 4", "right"),
    (MONDAY, "trick", "right"),
]


@pytest.fixture
def progress(laptop):
    answers = [asked(str(id), fact, tries, at) for id, (at, fact, tries) in enumerate(QUESTIONS)]
    laptop.results.note(Result("zoe", "one", MONDAY, "addemup", True, True, 2, ""), answers)
    laptop.results.note(Result("zoe", "two", MONDAY, "addemup", False, False, 1, ""), [])
    laptop.results.note(Result("sam", "one", MONDAY, "addemup", True, False, 9, ""), answers[:1])
    return progress_of(laptop.database, "zoe")


def test_a_helped_answer_is_not_a_known_one(progress):
    assert progress.total == (8, 4, 3, 1)
    assert (progress.games, progress.hints) == (1, 3)


def test_each_fact_lands_in_its_cell(progress):
    def cells(operation):
        rows = enumerate(progress.heat(Operation(operation)))
        return {(r, c): t.share for r, row in rows for c, t in enumerate(row) if t.answers}

    assert [cells(each) for each in "+-x"] == [{(7, 8): 0.25}, {(9, 6): 0}, {(3, 4): 1}]


def test_weeks_start_on_monday(progress):
    assert progress.trend() == [(date(2026, 3, 2), 0.25), (date(2026, 3, 9), 0.75)]


def test_one_slip_is_no_weakness_but_it_leads_the_puzzles(progress, laptop):
    assert list(map(str, progress.needs_practice())) == ["7 + 8"]
    assert hard_pairs(laptop.database, "zoe") == [(7, 8), (9, 6)]


def test_a_class_is_the_sum_of_its_pupils(progress, laptop):
    whole = together([progress, progress_of(laptop.database, "sam")])
    assert (whole.total, whole.games, whole.heat(Operation.ADD)[7][8].share) == (
        (9, 4, 4, 1),
        2,
        0.2,
    )


@pytest.mark.parametrize(("mark", "separator"), [(".", ","), (",", ";")])
def test_excel_gets_its_separator_and_a_formula_stays_text(progress, mark, separator):
    pupil = Pupil("zoe", "=1+1", 'Lefèvre, "Z"', "6E1")
    data = spreadsheet(progress_rows([PupilSummary(pupil, {}, {}, [], progress)]), mark)
    assert data.startswith(b"\xef\xbb\xbfGiven name") and data.endswith(b"\r\n")
    heading, row = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator)
    assert row == ["'=1+1", 'Lefèvre, "Z"', "'6E1", *"184313", "7 + 8"]
    assert len(heading) == len(row)


@pytest.mark.parametrize("text", ["+1", "-1+2", "@SUM(A1)", "\t=A1", "3/4", "1-2", "007"])
def test_nothing_else_is_taken_for_a_formula_date_or_number(text):
    assert spreadsheet([[text, "2B", -1]]).decode("utf-8-sig") == f"'{text},2B,-1\r\n"
