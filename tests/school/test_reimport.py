"""A second import never turns one child into another, and never doubles a class."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.reimport import plan_import
from cardtable.school.pupils import Pupil
from cardtable.school.roster_editor import RosterEditor

GIVEN_NAMES = ["Ann", "Ben", "Cy", "Dora", "Eve", "Fritz", "Gus", "Hal"]


def rows(class_name, *lines):
    return [ImportRow(*each.split()[1:], class_name, each.split()[0]) for each in lines]


def bring_in(laptop, listed):
    editor = RosterEditor(laptop)
    editor.carry_out(editor.plan_import(listed))
    return {each.id: each for each in laptop.pupils.everyone()}


def test_two_registers_that_each_count_from_one_are_two_classes(laptop):
    first = bring_in(laptop, rows("2A", "1 Ann Ames", "2 Ben Bell", "4 Cy Cole", "5 Di Dunn"))
    both = bring_in(laptop, rows("3B", "1 Ann East", "2 Fay Bell", "4 Cy Cole"))
    assert len(both) == 7 and first.items() <= both.items()


def test_numbers_that_have_lost_their_zeros_are_the_same_numbers(laptop):
    first = bring_in(laptop, rows("2B", "004211 Mira Quill", "004237 Tobin Ash"))
    assert bring_in(laptop, rows("2B", "4211 Mira Quill", "4237 Tobin Ash")) == first


def test_numbers_that_an_export_writes_with_decimals_are_the_same_numbers(laptop):
    first = bring_in(laptop, rows("2B", "4210 Mira Quill", "4237 Tobin Ash"))
    assert bring_in(laptop, rows("2B", "4210.0 Mira Quill", "4237,00 Tobin Ash")) == first


@pytest.mark.parametrize("class_name", ["2A", "3A"])
def test_a_register_that_is_numbered_afresh_keeps_its_children(laptop, class_name):
    first = bring_in(laptop, rows("2A", "1 Mario Bell", "2 Cy Cole"))
    now = bring_in(laptop, rows(class_name, "1 Maria Bell", "2 Mario Bell", "3 Cy Cole"))
    assert len(now) == 3 and not any(each.archived for each in now.values())
    assert [now[id].full_name for id in first] == [each.full_name for each in first.values()]


@pytest.mark.parametrize("number", ["7", "4211"])
@pytest.mark.parametrize(
    ("name", "is_same"),
    [
        ("Zoé Quill", True),
        ("Zoe Ashvale", True),
        ("Zoe-Ann Quill", True),
        ("Quill Zoe", True),
        ("Tobin Quill", False),
        ("Tobin Ashvale", False),
    ],
)
def test_a_number_counts_only_beside_a_name_that_could_be_the_childs(laptop, number, name, is_same):
    (id,) = bring_in(laptop, rows("2B", f"{number} Zoe Quill"))
    now = bring_in(laptop, rows("2B", f"{number} {name}"))
    assert (len(now), now[id].full_name) == ((1, name) if is_same else (2, "Zoe Quill"))


CHILDREN = st.lists(
    st.builds(
        ImportRow,
        st.sampled_from(GIVEN_NAMES),
        st.sampled_from(["Ames", "Bell", ""]),
        st.sampled_from(["2A", "3B", ""]),
        st.sampled_from(["", "1", "01", "2", "4211", "004211"]),
    ),
    max_size=8,
)


@given(CHILDREN, CHILDREN)
def test_no_numbering_gives_a_child_another_given_name(first, second):
    pupils = [
        Pupil(str(at), *row[:3], class_id=row.class_name, number=row.number)
        for at, row in enumerate(first)
    ]
    plan = plan_import(second, pupils)
    assert all(before.given == after.given for before, after in plan.changes)
    assert len(plan.joiners) + len(plan.changes) + len(plan.unchanged) == len(second)
