import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.coach.answers import Asked, Attempt, Standing
from cardtable.coach.skills import Skill, skill_of

EXAMPLES = {
    "counting-to-5": ["count 5"],
    "counting-to-10": ["count 6", "count 10"],
    "counting-beyond-10": ["count 23"],
    "comparing": ["< 2 9", "= 5 5", "more 9 2"],
    "matching": ["match 4", "slap"],
    "adding-within-10": ["+ 3 4", "+ 10 0"],
    "making-10": ["+ 7 3", "+ 5 5"],
    "doubles": ["+ 4 4", "+ 8 8", "+ 10 10"],
    "crossing-ten": ["+ 7 8", "+ 2 9"],
    "adding-within-20": ["+ 10 4", "+ 13 7"],
    "adding-beyond-20": ["+ 18 3"],
    "three-addends": ["+ 2 3 4", "+ 5 5 5", "+ 9 9 9 1"],
    "subtracting-within-10": ["- 10 3", "- 4 4"],
    "subtracting-across-ten": ["- 15 6"],
    "subtracting-within-20": ["- 15 5", "- 17 10"],
    "subtracting-beyond-20": ["- 21 3"],
    "negatives": ["- 3 4", "- 5 -8", "+ -2 6", "x -2 3"],
    "tables-1-2-5-10": ["x 7 2", "x 10 10"],
    "tables-3-4": ["x 8 3", "x 4 4"],
    "tables-6-to-9": ["x 6 8"],
    "tables-11-12": ["x 12 11", "x 2 12"],
    "multiplying-further": ["x 13 4", "x 2 3 4"],
    "dividing-1-2-5-10": ["/ 14 7", "/ 0 7", "/ 12 12"],
    "dividing-3-4": ["/ 24 8"],
    "dividing-6-to-9": ["/ 56 7"],
    "dividing-11-12": ["/ 132 11", "/ 84 7"],
    "dividing-further": ["/ 60 4"],
    "tens-and-ones": ["digits 5 2"],
    "comparing-fractions": ["fractions 1 2 3 4"],
    "fives-and-tens": ["+ 20 15", "score 10 3"],
    "thirds": ["thirds 14"],
    "taking-tricks": ["trick"],
    "other": ["dance 1 2", "+ 1", "count", "/ 7 2", "/ 7 0"],
}


@pytest.mark.parametrize("skill", Skill)
def test_each_skill_has_a_name_and_its_facts(skill):
    assert str(skill.label)
    for operation, *operands in map(str.split, EXAMPLES[skill]):
        assert skill_of(operation, tuple(map(int, operands))) is skill


@given(st.sampled_from("+x"), st.lists(st.integers(-3, 25), max_size=3))
def test_the_order_of_a_sum_or_product_does_not_change_its_skill(operation, operands):
    assert skill_of(operation, operands) is skill_of(operation, operands[::-1])


@pytest.mark.parametrize(
    ("tries", "standing"),
    [
        ([(True, "")], Standing.RIGHT_FIRST_TIME),
        ([(True, "picture")], Standing.RIGHT_WITH_HELP),
        ([(False, ""), (True, "")], Standing.MISSED),
        ([(False, "hint"), (True, "hint")], Standing.MISSED),
    ],
)
def test_the_first_attempt_decides_the_standing(tries, standing):
    attempts = tuple(Attempt("", right, 1, help) for right, help in tries)
    assert Asked("1", 0, "doubles", "+", (4, 4), 0, attempts).standing is standing
