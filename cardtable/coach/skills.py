"""Lists the skills that questions practise, and gives each question to one of them."""

from collections.abc import Sequence
from enum import StrEnum

from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.operations import DIVIDE, MULTIPLY, SUBTRACT, Comparison
from cardtable.words import Msg, msg


class Skill(StrEnum):
    """The values are stored."""

    COUNTING_TO_5 = "counting-to-5"
    COUNTING_TO_10 = "counting-to-10"
    COUNTING_BEYOND_10 = "counting-beyond-10"
    COMPARING = "comparing"
    MATCHING = "matching"
    TENS_AND_ONES = "tens-and-ones"
    ADDING_WITHIN_10 = "adding-within-10"
    MAKING_10 = "making-10"
    DOUBLES = "doubles"
    CROSSING_TEN = "crossing-ten"
    ADDING_WITHIN_20 = "adding-within-20"
    ADDING_BEYOND_20 = "adding-beyond-20"
    THREE_ADDENDS = "three-addends"
    SUBTRACTING_WITHIN_10 = "subtracting-within-10"
    SUBTRACTING_ACROSS_TEN = "subtracting-across-ten"
    SUBTRACTING_WITHIN_20 = "subtracting-within-20"
    SUBTRACTING_BEYOND_20 = "subtracting-beyond-20"
    NEGATIVES = "negatives"
    TABLES_1_2_5_10 = "tables-1-2-5-10"
    TABLES_3_4 = "tables-3-4"
    TABLES_6_TO_9 = "tables-6-to-9"
    TABLES_11_12 = "tables-11-12"
    MULTIPLYING_FURTHER = "multiplying-further"
    DIVIDING_1_2_5_10 = "dividing-1-2-5-10"
    DIVIDING_3_4 = "dividing-3-4"
    DIVIDING_6_TO_9 = "dividing-6-to-9"
    DIVIDING_11_12 = "dividing-11-12"
    DIVIDING_FURTHER = "dividing-further"
    FIVES_AND_TENS = "fives-and-tens"
    THIRDS = "thirds"
    FRACTIONS = "comparing-fractions"
    TAKING_TRICKS = "taking-tricks"
    OTHER = "other"

    @property
    def label(self) -> Msg:
        return _LABELS[self]


_LABELS = {
    Skill.COUNTING_TO_5: msg("Counting to 5"),
    Skill.COUNTING_TO_10: msg("Counting to 10"),
    Skill.COUNTING_BEYOND_10: msg("Counting beyond 10"),
    Skill.COMPARING: msg("Comparing numbers"),
    Skill.MATCHING: msg("Matching a quantity"),
    Skill.TENS_AND_ONES: msg("Tens and ones"),
    Skill.ADDING_WITHIN_10: msg("Adding within 10"),
    Skill.MAKING_10: msg("Making 10"),
    Skill.DOUBLES: msg("Doubles"),
    Skill.CROSSING_TEN: msg("Adding across ten"),
    Skill.ADDING_WITHIN_20: msg("Adding between 10 and 20"),
    Skill.ADDING_BEYOND_20: msg("Adding beyond 20"),
    Skill.THREE_ADDENDS: msg("Adding three or more numbers"),
    Skill.SUBTRACTING_WITHIN_10: msg("Subtracting within 10"),
    Skill.SUBTRACTING_ACROSS_TEN: msg("Subtracting across ten"),
    Skill.SUBTRACTING_WITHIN_20: msg("Subtracting within 20"),
    Skill.SUBTRACTING_BEYOND_20: msg("Subtracting beyond 20"),
    Skill.NEGATIVES: msg("Negative numbers"),
    Skill.TABLES_1_2_5_10: msg("The 1, 2, 5 and 10 times tables"),
    Skill.TABLES_3_4: msg("The 3 and 4 times tables"),
    Skill.TABLES_6_TO_9: msg("The 6, 7, 8 and 9 times tables"),
    Skill.TABLES_11_12: msg("The 11 and 12 times tables"),
    Skill.MULTIPLYING_FURTHER: msg("Multiplying larger numbers"),
    Skill.DIVIDING_1_2_5_10: msg("Dividing in the 1, 2, 5 and 10 tables"),
    Skill.DIVIDING_3_4: msg("Dividing in the 3 and 4 tables"),
    Skill.DIVIDING_6_TO_9: msg("Dividing in the 6, 7, 8 and 9 tables"),
    Skill.DIVIDING_11_12: msg("Dividing in the 11 and 12 tables"),
    Skill.DIVIDING_FURTHER: msg("Dividing larger numbers"),
    Skill.FIVES_AND_TENS: msg("Scoring in fives and tens"),
    Skill.THIRDS: msg("Making wholes from thirds"),
    Skill.FRACTIONS: msg("Comparing fractions"),
    Skill.TAKING_TRICKS: msg("Seeing who takes a trick"),
    Skill.OTHER: msg("Other questions"),
}
_BY_WORD = {
    "match": Skill.MATCHING,
    "slap": Skill.MATCHING,
    "score": Skill.FIVES_AND_TENS,
    "tens": Skill.FIVES_AND_TENS,
    "thirds": Skill.THIRDS,
    "trick": Skill.TAKING_TRICKS,
    DIGITS: Skill.TENS_AND_ONES,
    FRACTIONS: Skill.FRACTIONS,
    **dict.fromkeys((*Comparison, "more"), Skill.COMPARING),
}
# A division belongs with the multiplication that it undoes.
_DIVIDING = {
    Skill.TABLES_1_2_5_10: Skill.DIVIDING_1_2_5_10,
    Skill.TABLES_3_4: Skill.DIVIDING_3_4,
    Skill.TABLES_6_TO_9: Skill.DIVIDING_6_TO_9,
    Skill.TABLES_11_12: Skill.DIVIDING_11_12,
    Skill.MULTIPLYING_FURTHER: Skill.DIVIDING_FURTHER,
}


def skill_of(operation: str, operands: Sequence[int]) -> Skill:
    """Takes any operation and operands, since they may come from a file."""
    if operation in _BY_WORD:
        return _BY_WORD[operation]
    if operation == "count" and operands:
        return _counting(sum(operands))
    fact = Fact(operation, tuple(operands))
    if not fact.is_calculation:
        return Skill.OTHER
    if min(operands) < 0:
        return Skill.NEGATIVES
    if operation == MULTIPLY:
        return _multiplying(operands)
    if operation == DIVIDE:
        return _DIVIDING[_multiplying((fact.result, *operands[1:]))]
    if operation == SUBTRACT:
        return _subtracting(operands[0], sum(operands[1:]))
    return _adding(operands)


def _counting(count: int) -> Skill:
    if count <= 5:
        return Skill.COUNTING_TO_5
    return Skill.COUNTING_TO_10 if count <= 10 else Skill.COUNTING_BEYOND_10


def _adding(operands: Sequence[int]) -> Skill:
    total, largest = sum(operands), max(operands)
    if total > 20 and not any(each % 5 for each in operands):
        return Skill.FIVES_AND_TENS
    if len(operands) > 2:
        return Skill.THREE_ADDENDS
    if total > 20:
        return Skill.ADDING_BEYOND_20
    if total == 10 and largest < 10:
        return Skill.MAKING_10
    if operands[0] == operands[1] != 0:
        return Skill.DOUBLES
    if total <= 10:
        return Skill.ADDING_WITHIN_10
    return Skill.CROSSING_TEN if largest < 10 else Skill.ADDING_WITHIN_20


def _subtracting(start: int, taken: int) -> Skill:
    if taken > start:
        return Skill.NEGATIVES
    if start <= 10:
        return Skill.SUBTRACTING_WITHIN_10
    if start > 20:
        return Skill.SUBTRACTING_BEYOND_20
    crosses = taken < 10 and start - taken < 10
    return Skill.SUBTRACTING_ACROSS_TEN if crosses else Skill.SUBTRACTING_WITHIN_20


def _multiplying(operands: Sequence[int]) -> Skill:
    """A fact is in two tables. Up to 10 × 10, it belongs to the one that is learnt first."""
    if len(operands) > 2 or max(operands) > 12:
        return Skill.MULTIPLYING_FURTHER
    if max(operands) > 10 and min(operands) > 1:
        return Skill.TABLES_11_12
    if {0, 1, 2, 5, 10}.intersection(operands):
        return Skill.TABLES_1_2_5_10
    return Skill.TABLES_3_4 if min(operands) <= 4 else Skill.TABLES_6_TO_9
