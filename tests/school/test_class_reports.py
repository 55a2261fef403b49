"""What a teacher is told to teach next, the growth over a term, and the workbook."""

import io
import time
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook

from benchmarks.first_lesson import check_class
from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill, skill_of
from cardtable.school.child.history import history_of
from cardtable.school.dates import DAY
from cardtable.school.pupils import EASIER, HARDER, Name
from cardtable.school.reports.class_summary import ClassSummary
from cardtable.school.reports.exports import progress_rows
from cardtable.school.reports.growth import growth_of, growth_words, likely_term_start
from cardtable.school.reports.skill_groups import versions_for
from cardtable.school.reports.teach_next import groups_to_teach
from cardtable.school.reports.workbook import progress_workbook
from cardtable.school.results import Result
from tests.school.folders import list_pupils

SUM, PRODUCT, HARD_PRODUCT = ("+", (8, 5)), ("x", (3, 7)), ("x", (7, 8))


@pytest.fixture
def pupils(laptop):
    list_pupils(laptop, [Name(each, "", "3B") for each in ("Ada", "Bo", "Cy")])
    return laptop.pupils.all()


def answer(laptop, pupil, fact, right, times=12, days_ago=0, seconds=3):
    at, key = time.time() - days_ago * DAY, str(len(laptop.results.of(pupil.id)))
    tries = (Attempt("99", right, seconds, ""),)
    asked = [Asked(f"{n}.0.a", at, skill_of(*fact), *fact, 0, tries) for n in range(times)]
    laptop.results.merge(Result(pupil.id, key, at, "war", True, False, 0, ""), 1, asked)


def summaries(laptop, pupils):
    return [ClassSummary(laptop.database).skills(each) for each in pupils]


def test_the_largest_need_comes_first_and_a_later_year_s_skill_waits(laptop, pupils):
    for fact, count in ((SUM, 1), (PRODUCT, 2), (HARD_PRODUCT, 3)):
        for pupil in pupils[:count]:
            answer(laptop, pupil, fact, right=False)
    groups = groups_to_teach(summaries(laptop, pupils), year=3)
    assert [(each.skill, len(each.pupils)) for each in groups] == [
        (Skill.TABLES_3_4, 2),
        (Skill.CROSSING_TEN, 1),
        (Skill.TABLES_6_TO_9, 3),
    ]


def test_a_version_follows_the_group_of_each_skill(laptop, pupils):
    answer(laptop, pupils[0], SUM, right=True)
    answer(laptop, pupils[0], PRODUCT, right=False)
    assert versions_for(laptop.database, pupils, Skill.CROSSING_TEN) == {pupils[0].id: HARDER}
    assert versions_for(laptop.database, pupils, Skill.TABLES_3_4) == {pupils[0].id: EASIER}


def test_a_new_skill_is_easier_for_those_who_need_practice_in_what_it_rests_on(laptop, pupils):
    ada, bo, cy = pupils
    answer(laptop, ada, PRODUCT, right=False)
    answer(laptop, bo, PRODUCT, right=True)
    answer(laptop, cy, ("x", (2, 7)), right=False)
    answer(laptop, cy, PRODUCT, right=True, times=30)
    for skill in (Skill.DIVIDING_3_4, Skill.TABLES_6_TO_9):
        assert versions_for(laptop.database, pupils, skill) == {ada.id: EASIER}
    assert versions_for(laptop.database, pupils, Skill.CROSSING_TEN) == {}


def test_the_table_names_a_weak_skill_in_which_no_fact_was_missed_twice(laptop, pupils):
    for other in (3, 4, 6, 7, 8, 9):
        answer(laptop, pupils[0], ("x", (3, other)), right=False, times=1)
    answer(laptop, pupils[1], SUM, right=False)
    rows = progress_rows(map(ClassSummary(laptop.database).with_progress, pupils))
    assert [row[-1] for row in rows[1:]] == [
        "The 3 and 4 times tables",
        "Adding across ten; 8 + 5",
        "",
    ]


def test_quick_facts_are_known_and_slow_ones_are_worked_out(laptop, pupils):
    for days_ago in (3, 0):
        answer(laptop, pupils[0], SUM, True, 4, days_ago)
        answer(laptop, pupils[0], ("+", (7, 6)), True, 1, days_ago, seconds=12)
    answer(laptop, pupils[0], ("+", (9, 4)), False, 1)
    (summary,) = summaries(laptop, pupils[:1])
    assert summary.skills[Skill.CROSSING_TEN].facts == (1, 1, 14)


@pytest.mark.parametrize(("began", "days"), [(50, 1), (20, 2)])
def test_growth_is_from_the_term_s_start_or_else_from_the_first_day(laptop, pupils, began, days):
    answer(laptop, pupils[0], SUM, False, 10, days_ago=began)
    answer(laptop, pupils[0], SUM, True, 50, days_ago=1)
    growth = growth_of(history_of(laptop, pupils[0]), date.today() - timedelta(days=30))
    assert (growth.move(Skill.CROSSING_TEN), growth.mended, growth.days) == (1, 1, days)
    assert "Adding across ten: up from 0% right to 9" in str(growth_words(growth, "Ada")[-1])


def test_one_day_s_play_shows_no_growth(laptop, pupils):
    answer(laptop, pupils[0], SUM, right=False)
    answer(laptop, pupils[0], SUM, right=True)
    growth = growth_of(history_of(laptop, pupils[0]), date.today() - timedelta(days=30))
    assert (growth.move(Skill.CROSSING_TEN), growth.mended) == (0, 0)


def test_a_report_in_a_term_s_first_days_is_about_the_last_term():
    assert likely_term_start(date(2027, 1, 8)) == date(2026, 9, 1)
    assert likely_term_start(date(2027, 3, 20)) == date(2027, 1, 1)


@pytest.mark.parametrize("typed", ["=1+1", "007", "#N/A", "3/4", "@SUM(A1)"])
def test_typed_text_stays_text_in_the_workbook(laptop, pupils, typed):
    answer(laptop, pupils[0], SUM, right=True)
    odd = pupils[0]._replace(number=typed, given=typed, family=typed, class_name=typed)
    data = progress_workbook(summaries(laptop, [odd, pupils[1]]), [Skill.CROSSING_TEN])
    groups, shares, _ = load_workbook(io.BytesIO(data)).worksheets
    assert [(cell.value, cell.data_type) for cell in groups[2][:4]] == [(typed, "s")] * 4
    assert [cell.value for cell in groups[2][4:]] == [12, "Secure"]
    assert [cell.value for cell in shares["F"]] == ["Adding across ten", 1, None]


def test_a_first_check_with_real_cards_ends_with_every_group(laptop):
    for pupil in check_class(laptop, year=3, size=2):
        assert all(group is not Verdict.TOO_FEW for _, group in pupil.groups)
