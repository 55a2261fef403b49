"""Each operation knows its result, its inverse and its signs."""

from itertools import product

import pytest

from cardtable.coach.facts import FRACTIONS, Fact
from cardtable.coach.operations import DIVIDE, Operation
from cardtable.words import set_language


@pytest.mark.parametrize(("stored", "result"), [("+", 15), ("-", 9), ("x", 36), ("/", 4)])
def test_a_stored_fact_has_its_result(stored, result):
    assert Fact(stored, (12, 3)).result == result
    assert Fact(stored, (12, 3)) == Fact(Operation(stored), (12, 3))


@pytest.mark.parametrize("fact", [Fact("/", (7, 2)), Fact("/", (7, 0)), Fact("count", (7, 2))])
def test_a_fact_with_no_whole_result_is_never_given_one(fact):
    assert not fact.is_calculation
    with pytest.raises(ValueError, match=r"whole number|Operation"):
        _ = fact.result


def test_the_inverse_leads_back_to_the_first_number():
    for operation, left, right in product(Operation, range(-12, 13), range(1, 13)):
        if operation.has_result(left, right):
            assert Fact(operation, (left, right)).inverse.result == left


@pytest.mark.parametrize(
    ("code", "sign"), [("en", "÷"), ("fr", "÷"), ("de", ":"), ("it", ":"), ("es", ":")]
)
def test_each_country_has_its_own_sign_for_dividing(code, sign):
    set_language(code)
    assert Fact(DIVIDE, (56, 7)).in_full == f"56 {sign} 7 = 8"


def test_fractions_are_compared_exactly():
    assert str(Fact(FRACTIONS, (2, 6, 1, 3))) == "2/6 = 1/3"
    assert str(Fact(FRACTIONS, (3, 4, 7, 10))) == "3/4 > 7/10"
