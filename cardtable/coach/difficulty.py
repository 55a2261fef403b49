"""Guesses how hard a question is, before a child has answered any.

The figures are our judgement, fitted to the published ones that docs/learning.md lists.
"""

from functools import lru_cache

from cardtable.coach.facts import FRACTIONS, Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, OPERATIONS, Comparison
from cardtable.coach.skills import Skill, skill_of


@lru_cache(4096)
def fact_of(operation: str, operands: tuple[int, ...]) -> Fact:
    """6 x 8 is the same fact as 8 x 6, and 2 < 9 as 9 > 2. No trick is met twice: all are one."""
    if operation == "trick":
        return Fact(operation, ())
    if operation in (ADD, MULTIPLY):
        return Fact(operation, tuple(sorted(operands)))
    if operation in (Comparison.LESS, Comparison.GREATER):
        return Fact(Comparison.LESS, tuple(sorted(operands)))
    if operation == FRACTIONS:
        return Fact(operation, min(operands, operands[2:] + operands[:2]))
    return Fact(operation, operands)


# Skills of one strand tell most about each other. Each has the age at which it is usually sound.
STRANDS = (
    {
        Skill.COUNTING_TO_5: 3.5,
        Skill.COUNTING_TO_10: 4.5,
        Skill.COUNTING_BEYOND_10: 6.0,
        Skill.COMPARING: 3.5,
        Skill.MATCHING: 4.0,
        Skill.TENS_AND_ONES: 6.5,
    },
    {
        Skill.ADDING_WITHIN_10: 5.5,
        Skill.MAKING_10: 6.0,
        Skill.DOUBLES: 6.0,
        Skill.ADDING_WITHIN_20: 6.5,
        Skill.CROSSING_TEN: 7.0,
        Skill.THREE_ADDENDS: 7.5,
        Skill.FIVES_AND_TENS: 7.0,
        Skill.ADDING_BEYOND_20: 8.0,
    },
    {
        Skill.SUBTRACTING_WITHIN_10: 6.5,
        Skill.SUBTRACTING_WITHIN_20: 7.0,
        Skill.SUBTRACTING_ACROSS_TEN: 8.0,
        Skill.SUBTRACTING_BEYOND_20: 8.5,
        Skill.NEGATIVES: 11.0,
    },
    {
        Skill.TABLES_1_2_5_10: 7.5,
        Skill.TABLES_3_4: 8.5,
        Skill.TABLES_6_TO_9: 10.0,
        Skill.TABLES_11_12: 10.5,
        Skill.MULTIPLYING_FURTHER: 11.0,
    },
    {
        Skill.DIVIDING_1_2_5_10: 8.0,
        Skill.DIVIDING_3_4: 9.0,
        Skill.DIVIDING_6_TO_9: 10.5,
        Skill.DIVIDING_11_12: 11.0,
        Skill.DIVIDING_FURTHER: 11.5,
    },
    {Skill.THIRDS: 9.0, Skill.FRACTIONS: 10.5},
    {Skill.TAKING_TRICKS: 6.5, Skill.OTHER: 7.0},
)
_SOUND_AT = {skill: age for strand in STRANDS for skill, age in strand.items()}
_WHEN_SOUND, _A_YEAR = 1.0, 0.8
_LEAST, _MOST = -2.5, 3.0


def usual_age(skill: Skill) -> float:
    """The age at which most children are sound in a skill."""
    return _SOUND_AT[skill]


@lru_cache(4096)
def expected(fact: Fact, age: float) -> float:
    """The log odds that a child of this age knows the fact."""
    # 1 x 20 is as easy as 1 x 2, although it is filed with the larger products.
    trivial = fact.operation == MULTIPLY and len(fact.operands) == 2 and fact.operands[0] in (0, 1)
    years = age - _SOUND_AT[Skill.TABLES_1_2_5_10 if trivial else skill_of(*fact)]
    # Once its rule has been learnt, such a product is hardly ever missed.
    by_rule = _MOST * min(1, years) if trivial and years > 0 else 0
    return max(_LEAST, min(_MOST, _WHEN_SOUND + _A_YEAR * years)) + _ease(fact) + by_rule


def _ease(fact: Fact) -> float:
    """Beside the other facts of its skill: small numbers, doubles and tens are easy."""
    if fact.operation == DIVIDE and fact.is_calculation:
        return _ease(Fact(MULTIPLY, (fact.result, *fact.operands[1:])))
    if fact.operation == FRACTIONS and fact.can_be_written:
        # With one bottom or one top, there is only one pair of numbers to compare.
        top, bottom, other_top, other_bottom = fact.operands
        return 1.0 if bottom == other_bottom else 0.3 if top == other_top else -0.2
    sizes = sorted(min(abs(each), 1000) for each in fact.operands)
    if len(sizes) < 2:
        return 0.0
    if fact.operation == Comparison.LESS:
        # Near numbers are harder to tell apart.
        return 0.5 - sizes[0] / max(1, sizes[-1])
    if fact.operation not in OPERATIONS:
        return 0.0
    if sizes[0] == 0 or (fact.operation == MULTIPLY and sizes[0] == 1):
        return 1.3
    ease = 0.4 - 0.1 * min(sum(sizes[:-1]), 14)
    is_elevens = fact.operation == MULTIPLY and sizes[-1] == 11  # 7 x 11 repeats its digit
    if len(sizes) == 2 and (sizes[0] == sizes[1] or 10 in sizes or is_elevens):
        ease += 0.5
    elif fact.operation == MULTIPLY and sizes[0] >= 6 and sizes[-1] <= 9:
        ease -= 0.5  # these are near one another in their tables, and get mixed up
    if fact.operation == ADD and sum(sizes) <= 5:
        ease += 2.4 / (sum(sizes) - 1)  # so few can be seen without counting
    return ease
