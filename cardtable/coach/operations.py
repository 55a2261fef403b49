"""The four operations of arithmetic, and the three results of comparing two numbers."""

import operator
from enum import StrEnum
from functools import reduce

from cardtable.words import Msg, in_own_signs, msg, number, operand


class Operation(StrEnum):
    """One of the four operations. Its value is the string that results store."""

    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "x"
    DIVIDE = "/"

    @property
    def symbol(self) -> str:
        """The sign in English, for text that `in_own_signs` or a rule's picture will translate."""
        return _SYMBOLS[self]

    @property
    def sign(self) -> Msg:
        """The sign that the reader's schools write, such as · and : in German."""
        return in_own_signs(self.symbol)

    @property
    def word(self) -> Msg:
        """The sign as it is said between two numbers, such as "divided by"."""
        return _WORDS[self]

    @property
    def label(self) -> Msg:
        """The name in a heading or a menu, such as "Dividing"."""
        return _LABELS[self]

    @property
    def inverse(self) -> "Operation":
        return _INVERSES[self]

    @property
    def is_commutative(self) -> bool:
        return self in (Operation.ADD, Operation.MULTIPLY)

    @property
    def precedence(self) -> int:
        """In a written calculation, the operation with the higher precedence is done first."""
        return 2 if self in (Operation.MULTIPLY, Operation.DIVIDE) else 1

    def has_result(self, *operands: int) -> bool:
        """Whether the result is a whole number, which only a division can fail to give."""
        if self is not Operation.DIVIDE:
            return True
        divisor = reduce(operator.mul, operands[1:], 1)
        return divisor != 0 and operands[0] % divisor == 0

    def result(self, *operands: int) -> int:
        """Works from left to right. Raises ValueError unless `has_result` is true."""
        if not self.has_result(*operands):
            raise ValueError(f"dividing {operands} gives no whole number")
        return reduce(_FUNCTIONS[self], operands)

    def written(self, first: int, *rest: int) -> Msg:
        """The calculation without its result, such as 12 ÷ 3 or 5 − (−2)."""
        return in_own_signs(f" {self.symbol} ".join((number(first), *map(operand, rest))))

    def question(self, left: int, right: int) -> Msg:
        """The calculation as a child is asked it."""
        return _QUESTIONS[self].fill(left=left, right=right)


class Comparison(StrEnum):
    """What is true of two numbers. Its value is both its sign and the string that results store."""

    LESS = "<"
    EQUAL = "="
    GREATER = ">"

    @classmethod
    def of(cls, left: float, right: float) -> "Comparison":
        return cls.LESS if left < right else cls.GREATER if left > right else cls.EQUAL


ADD, SUBTRACT, MULTIPLY, DIVIDE = Operation
# `"+" in Operation` raises an error before Python 3.12, so stored strings are looked up in these.
OPERATIONS = frozenset(Operation)
COMPARISONS = frozenset(Comparison)

_SYMBOLS = {ADD: "+", SUBTRACT: "−", MULTIPLY: "×", DIVIDE: "÷"}
_FUNCTIONS = {
    ADD: operator.add,
    SUBTRACT: operator.sub,
    MULTIPLY: operator.mul,
    DIVIDE: operator.floordiv,
}
_INVERSES = {ADD: SUBTRACT, SUBTRACT: ADD, MULTIPLY: DIVIDE, DIVIDE: MULTIPLY}
_WORDS = {
    ADD: msg("plus"),
    SUBTRACT: msg("minus"),
    MULTIPLY: msg("times"),
    DIVIDE: msg("divided by"),
}
_LABELS = {
    ADD: msg("Adding"),
    SUBTRACT: msg("Subtracting"),
    MULTIPLY: msg("Multiplying"),
    DIVIDE: msg("Dividing"),
}
_QUESTIONS = {
    ADD: msg("{left} and {right} make…?"),
    SUBTRACT: msg("{left} take away {right} is…?"),
    MULTIPLY: msg("{left} times {right} is…?"),
    DIVIDE: msg("{left} divided by {right} is…?"),
}
