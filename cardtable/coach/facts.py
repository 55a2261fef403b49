"""A fact is what a question is about, such as 15 − 6. This module writes it and works it out."""

from typing import NamedTuple

from cardtable.coach.operations import (
    ADD,
    COMPARISONS,
    OPERATIONS,
    SUBTRACT,
    Comparison,
    Operation,
)
from cardtable.words import Msg, nmsg, number, operand, pmsg

# Comparing two fractions. The operands are the top and the bottom of one, and then of the other.
FRACTIONS = "fractions"
# Making a number from its tens and its ones, which are the operands.
DIGITS = "digits"


class Fact(NamedTuple):
    """An operation and its operands. One that was read from a file may hold anything."""

    # An `Operation`, a `Comparison`, or a word such as "count". A stored string equals its member.
    operation: str
    operands: tuple[int, ...]

    def __str__(self) -> str:
        """Writes the fact without its result. It must be one that `can_be_written`."""
        if self.operation == FRACTIONS:
            top, bottom, other_top, other_bottom = self.operands
            sign = Comparison.of(top * other_bottom, other_top * bottom)
            return f"{top}/{bottom} {sign} {other_top}/{other_bottom}"
        if self.operation in COMPARISONS:
            first, *rest = self.operands
            return f" {self.operation} ".join((number(first), *map(operand, rest)))
        return str(Operation(self.operation).written(*self.operands))

    @property
    def is_calculation(self) -> bool:
        """Whether it adds, subtracts, multiplies or divides, and has a whole result."""
        if self.operation not in OPERATIONS or len(self.operands) < 2:
            return False
        return Operation(self.operation).has_result(*self.operands)

    @property
    def can_be_written(self) -> bool:
        """Whether it is a calculation or a comparison, and not counting or taking a trick."""
        if self.operation == FRACTIONS:
            return len(self.operands) == 4 and min(self.operands) > 0
        return self.is_calculation or (self.operation in COMPARISONS and len(self.operands) > 1)

    @property
    def result(self) -> int:
        """Raises ValueError unless the fact `is_calculation`."""
        return Operation(self.operation).result(*self.operands)

    @property
    def in_full(self) -> str:
        """Writes the fact, with its result if it is a calculation."""
        return f"{self} = {number(self.result)}" if self.is_calculation else str(self)

    @property
    def inverse(self) -> "Fact":
        """The fact that undoes this one, which has two operands: 56 ÷ 7 for 8 × 7, and back."""
        _, right = self.operands
        return Fact(Operation(self.operation).inverse, (self.result, right))

    @property
    def addends(self) -> tuple[int, int] | None:
        """The two parts behind it: 7 and 8, for 7 + 8 and for 15 − 8."""
        if len(self.operands) != 2 or self.operation not in (ADD, SUBTRACT):
            return None
        left, right = self.operands
        return (left, right) if self.operation == ADD else (left - right, right)


def tens_and_ones(tens: int, ones: int) -> Msg:
    """Writes a number by its places, such as "5 tens and 2 ones"."""
    return pmsg("a number by its places, with the tens to the left", "{tens} and {ones}").fill(
        tens=nmsg("{n} ten", "{n} tens", n=tens), ones=nmsg("{n} one", "{n} ones", n=ones)
    )
