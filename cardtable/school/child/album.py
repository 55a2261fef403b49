"""Works out a child's album: a card for each fact, which fills over three days of being right.

Like stars, it is read from the child's results, so it goes wherever they go and never empties.
"""

from collections.abc import Iterable

from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.memory import DAYS_FOR_ALBUM, LARGEST_TABLE, Memory
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.school.child.history import History

_TO_TEN, _TO_TWELVE = range(11), range(1, LARGEST_TABLE + 1)
# The numbers that head each table's rows and columns. My deck can ask every card.
ROWS = {ADD: _TO_TEN, SUBTRACT: _TO_TEN[1:], MULTIPLY: _TO_TWELVE, DIVIDE: _TO_TWELVE}
COLUMNS = {ADD: _TO_TEN, SUBTRACT: _TO_TEN, MULTIPLY: _TO_TWELVE, DIVIDE: _TO_TWELVE}


def card_at(operation: Operation, row: int, column: int) -> Fact:
    """A row adds, takes, multiplies or divides by its number: 15 − 8 is in row 8 and column 7."""
    if operation.is_commutative:
        return Fact(operation, (column, row))
    return Fact(operation.inverse, (column, row)).inverse


def cards_of(operation: Operation) -> list[Fact]:
    """Lists one table's facts, row by row."""
    return [
        card_at(operation, row, column) for row in ROWS[operation] for column in COLUMNS[operation]
    ]


class Album:
    """Holds the cards of one child, or the better of each for children who play together."""

    def __init__(self, memories: Iterable[Memory]) -> None:
        self._memories = list(memories)

    def days(self, fact: Fact) -> int:
        """On how many of the days that fill its card the fact has been right."""
        return min(DAYS_FOR_ALBUM, max(each.of(fact).days_right for each in self._memories))

    def is_filled(self, fact: Fact) -> bool:
        return self.days(fact) == DAYS_FOR_ALBUM

    def filled(self, operation: Operation) -> int:
        return sum(map(self.is_filled, cards_of(operation)))


def cards_filled_in(history: History, key: str) -> list[Fact]:
    """Lists the facts whose cards would not be full without the sitting `key`. Twins are one."""
    own = history.sitting(key)
    in_album = {fact for operation in Operation for fact in cards_of(operation)}
    facts = in_album & {fact_of(each.operation, each.operands) for each in own}
    if not facts:
        return []
    record = [
        each for each in history.whole_record if fact_of(each.operation, each.operands) in facts
    ]
    ours = set(own)
    before, after = Memory((each for each in record if each not in ours), 0), Memory(record, 0)
    return [f for f in sorted(facts) if after.of(f).in_album and not before.of(f).in_album]
