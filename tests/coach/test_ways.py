"""Every step of every way is true, is asked of numbers already in view, and ends at the answer."""

import re
from fractions import Fraction
from itertools import pairwise, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.ways import diagrams
from cardtable.coach.ways.catalogue import HELPING_FACTS, ways_for, ways_for_child
from cardtable.coach.ways.way import FIRST, SAME, SECOND, WayName, divided, minus, plus, times

SUMS = [plus(a, b) for a in range(25) for b in range(25)]
DIFFERENCES = [minus(a, b) for a in range(25) for b in range(a + 1)]
PRODUCTS = [times(a, b) for a in range(13) for b in range(13)]
QUOTIENTS = [divided(a * b, b) for a in range(13) for b in range(1, 13)]
SIGNED = [
    fact
    for sign, a, b in product("+-x/", range(-13, 14), range(-13, 14))
    if (fact := Fact(sign, (a, b))).is_calculation and min(a, b, fact.result) < 0
]
PROPER = [(top, bottom) for bottom in range(1, 13) for top in range(1, bottom + 1)]
COMPARISONS = [Fact(FRACTIONS, (*one, *other)) for one in PROPER for other in PROPER]
TENS_AND_ONES = [Fact(DIGITS, pair) for pair in product(range(10), repeat=2)]
EVERY_KIND = {
    "sums": SUMS,
    "differences": DIFFERENCES,
    "products": PRODUCTS,
    "quotients": QUOTIENTS,
    "signed": SIGNED,
    "fractions": COMPARISONS,
    "digits": TENS_AND_ONES,
}


def truth(fact):
    """Works a fact out without the code that is being tested."""
    first, *rest = fact.operands
    if fact.operation == FRACTIONS:
        one, other = Fraction(*fact.operands[:2]), Fraction(*fact.operands[2:])
        return FIRST if one > other else SECOND if other > one else SAME
    return {
        "+": lambda: first + sum(rest),
        "-": lambda: first - sum(rest),
        "x": lambda: first * prod(rest),
        "/": lambda: Fraction(first, prod(rest)),
        DIGITS: lambda: int(f"{first}{rest[0]}"),
    }[fact.operation]()


def is_true_as_written(equation):
    python = equation.translate(str.maketrans("−×÷", "-*/")).replace(" = ", " == ")
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", python))


def check(fact):
    ways = ways_for(fact)
    assert ways, fact
    for way in ways:
        assert 1 <= len(way.steps) <= 4, (fact, way.name)
        assert way.steps[-1].answer == truth(fact), (fact, way.name)
        for step in way.steps:
            assert step.answer == truth(step.fact), (fact, step)
            assert is_true_as_written(str(step.equation(answered=True))), (fact, step)
            assert "{" not in str(step.text)
            assert step.diagrams
            for diagram in (*step.diagrams, way.end):
                check_labels(diagram)
        assert "'?'" not in repr(way.end), (fact, way.name)
        if way.aloud:
            assert str(abs(truth(fact))) in re.findall(r"\d+", str(way.aloud)), (fact, way.name)


def check_labels(diagram):
    """A number written beside some counters is how many there are."""
    match diagram:
        case diagrams.FrameDiagram(frames, _, labels, dish, dish_label):
            every = [each for group in (*frames, dish or ()) for each in group]
            assert sorted(every) == list(range(len(every)))
            assert max(map(len, frames)) <= 10
            pairs = [*zip(labels, map(len, frames), strict=True), (dish_label, len(dish or ()))]
        case diagrams.LineDiagram(stops, _, stop_labels, hop_labels):
            hops = [after - before for before, after in pairwise(stops)]
            pairs = [*zip(stop_labels, stops, strict=True), *zip(hop_labels, hops, strict=True)]
        case diagrams.ArrayDiagram(each, groups):
            place = diagrams.RowPlace
            rows = {at: sum(g.rows for g in groups if g.place is at) for at in place}
            pairs = [(group.label, group.rows * each) for group in groups]
            pairs.append((diagram.total, rows[place.IN_ARRAY] * each + diagram.ones))
            pairs.append((diagram.pile or "", rows[place.IN_PILE] * each))
        case diagrams.BarDiagram(whole, part, pieces, _, labels, gap_label):
            assert part + sum(pieces) == whole
            pairs = [*zip(labels, pieces, strict=True), (gap_label, whole - part)]
        case diagrams.RowsDiagram(top, bottom, labels):
            top, bottom = (min(top, bottom),) * 2 if diagram.apart else (top, bottom)
            bottom = -bottom if diagram.signed else bottom
            pairs = [*zip(labels, (top, bottom), strict=True), (diagram.total, top + bottom)]
        case diagrams.FivesDiagram(left, right, joined, labels):
            pairs = zip(labels, (10, left + right - 10) if joined else (left, right), strict=True)
        case _:
            pairs = []
    for label, count in pairs:
        assert label in ("", diagrams.ASKED) or int(label.replace("−", "-")) == count, diagram


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_every_step_of_every_way_is_true_for_every_fact(kind):
    for fact in EVERY_KIND[kind]:
        check(fact)


@given(st.sampled_from("+-x/"), st.integers(-200, 999), st.integers(-200, 999))
def test_larger_numbers_have_true_ways(sign, left, right):
    if sign != "/" or right:
        check(Fact(sign, (left * right if sign == "/" else left, right)))


@given(st.sampled_from("+-"), st.lists(st.integers(-5, 30), min_size=3, max_size=14))
def test_long_sums_have_true_ways(sign, numbers):
    check(Fact(sign, tuple(numbers)))


def test_every_way_is_offered_for_some_fact():
    facts = [*(fact for kind in EVERY_KIND.values() for fact in kind[::3]), plus(2, 5, 8)]
    facts += [minus(9, 2, 3), minus(5, 4)]
    assert {way.name for fact in facts for way in ways_for(fact)} == set(WayName)


def written(way):
    return [str(step.equation(answered=True)) for step in way.steps]


@pytest.mark.parametrize(
    ("fact", "name", "steps"),
    [
        (plus(2, 9), "count-on-larger-first", ["9 + 1 = 10", "10 + 1 = 11"]),
        (plus(7, 7), "fives", ["5 + 5 = 10", "2 + 2 = 4", "10 + 4 = 14"]),
        (plus(8, 5), "make-ten", ["8 + 2 = 10", "5 − 2 = 3", "10 + 3 = 13"]),
        (plus(6, 7), "near-double", ["6 + 6 = 12", "12 + 1 = 13"]),
        (plus(9, 6), "ten-then-adjust", ["6 + 10 = 16", "16 − 1 = 15"]),
        (minus(15, 9), "ten-then-adjust", ["15 − 10 = 5", "5 + 1 = 6"]),
        (minus(13, 5), "down-through-ten", ["13 − 3 = 10", "5 − 3 = 2", "10 − 2 = 8"]),
        (minus(15, 8), "up-to-it", ["8 + 2 = 10", "10 + 5 = 15", "2 + 5 = 7"]),
        (plus(38, 25), "tens-then-ones", ["38 + 20 = 58", "58 + 5 = 63"]),
        (minus(52, 38), "tens-then-ones", ["52 − 30 = 22", "22 − 8 = 14"]),
        (times(4, 7), "double-and-again", ["7 + 7 = 14", "14 + 14 = 28"]),
        (times(5, 8), "half-of-ten", ["10 × 8 = 80", "80 ÷ 2 = 40"]),
        (times(6, 8), "a-group-more", ["5 × 8 = 40", "40 + 8 = 48"]),
        (times(9, 7), "a-group-fewer", ["10 × 7 = 70", "70 − 7 = 63"]),
        (times(7, 8), "split-it", ["5 × 8 = 40", "2 × 8 = 16", "40 + 16 = 56"]),
        (times(12, 7), "split-it", ["10 × 7 = 70", "2 × 7 = 14", "70 + 14 = 84"]),
        (
            divided(56, 7),
            "how-many-groups",
            ["5 × 7 = 35", "56 − 35 = 21", "21 ÷ 7 = 3", "5 + 3 = 8"],
        ),
        (minus(3, 9), "from-zero", ["3 − 3 = 0", "9 − 3 = 6", "0 − 6 = −6"]),
        (plus(3, 8, 7), "easy-pair-first", ["7 + 3 = 10", "10 + 8 = 18"]),
    ],
)
def test_the_best_way(fact, name, steps):
    best = ways_for(fact)[0]
    assert (best.name, written(best)) == (name, steps)


def test_counting_comes_first_only_for_one_two_or_three():
    for fact in SUMS + DIFFERENCES + PRODUCTS + QUOTIENTS:
        if ways_for(fact)[0].name.counts_in_ones:
            assert min(fact.operands) <= 3, fact


def test_only_a_foundation_is_given_a_single_step():
    for fact in SUMS + DIFFERENCES + PRODUCTS + QUOTIENTS:
        numbers = (*fact.operands, fact.result)
        if len(ways_for(fact)[0].steps) == 1 and max(numbers) <= 20:
            is_double = fact.operation in "+-" and len(set(numbers)) == 2
            assert is_double or {0, 1, 10}.intersection(numbers), fact


def first_for(fact, known):
    return ways_for_child(fact, frozenset(known))[0].name


def test_a_child_is_offered_a_way_whose_steps_they_know():
    everything = set(HELPING_FACTS)
    assert first_for(plus(8, 7), everything) == "near-double"
    assert first_for(plus(8, 7), everything - {plus(7, 7)}) == "make-ten"
    assert first_for(plus(8, 7), {plus(5, 5), plus(2, 3), plus(5, 10)}) == "fives"
    assert first_for(plus(8, 7), {plus(1, 7), plus(1, 8)}) == "count-on"
    assert first_for(times(7, 8), everything - {times(5, 8), times(5, 7)}) == "double-and-again"
    assert first_for(divided(35, 7), everything - {times(3, 7)}) == "half-of-ten"


@pytest.mark.parametrize("fact", [Fact("count", (7,)), Fact(">", (3, 2)), divided(7, 2), plus(1)])
def test_what_is_no_calculation_has_no_way(fact):
    assert ways_for(fact) == ()
