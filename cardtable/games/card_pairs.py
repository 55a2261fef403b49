"""Turns two cards into a fact, for War and Product."""

from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, MULTIPLY, SUBTRACT, Operation

# By the value of the option "operation".
OPERATION_NAMED = {"product": MULTIPLY, "sum": ADD, "difference": SUBTRACT}


def fact_of_pair(operation: Operation, first: int, second: int) -> Fact:
    """A difference is the larger less the smaller."""
    is_turned = operation is SUBTRACT and second > first
    return Fact(operation, (second, first) if is_turned else (first, second))


def is_worth_comparing(one: int, other: int) -> bool:
    """Whether a child who has worked out both numbers might still take the wrong one for larger."""
    low, high = sorted((one, other))
    return low >= 10 and low != high and (high - low == 1 or str(low) == str(high)[::-1])
