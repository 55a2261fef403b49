"""Holds the calculation that a player is building, before it is a move.

A child works from left to right, one step at a time. The line puts in the brackets that this
needs, so what it shows is true by the usual order of operations.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from cardtable.coach.operations import ADD, Operation
from cardtable.engine.cards import Card, Cards
from cardtable.games.addemup.calculation import (
    TEXT_OF,
    Branch,
    Calculation,
    CalculationStep,
    Pending,
    Tree,
    Worth,
    cards_in,
    needs_brackets,
    step_of,
    steps_of,
    tokens_of,
    value_of,
)

# The most that the keypad takes.
LARGEST_RESULT = 999
OPEN, CLOSE = "(", ")"


class Sign(NamedTuple):
    """Identifies a sign in the line by the last card before it."""

    operation: Operation
    after: Card


# What the line shows, from left to right. The texts are OPEN and CLOSE.
Item = Card | Sign | CalculationStep | str


class Placement(NamedTuple):
    """Describes one change to the line: laying a card, opening a group, or closing one."""

    # It is ignored where no sign can stand.
    operation: Operation
    what: Card | str


@frozen
class SumLine:
    worth: Worth
    # What waits outside each open group, the outermost first.
    outer: tuple[Pending, ...] = ()
    # What is in the innermost open group, or else the whole line.
    current: Tree | None = None

    @classmethod
    def of(cls, worth: Worth, laid: Calculation) -> "SumLine":
        outer, current = laid.parts()
        return cls(worth, tuple(outer), current)

    def as_laid(self) -> Calculation:
        """It is a whole calculation, unless a group is open."""
        tokens: list[Card | str] = []
        for left, operation in self.outer:
            tokens += *tokens_of(left, needs_brackets(left, operation)), TEXT_OF[operation], OPEN
        return Calculation((*tokens, *(tokens_of(self.current) if self.current else ())))

    @property
    def _trees(self) -> list[Tree]:
        return [*(left for left, _ in self.outer), *([self.current] if self.current else [])]

    @property
    def cards(self) -> Cards:
        return tuple(card for tree in self._trees for card in cards_in(tree))

    @property
    def group_open(self) -> bool:
        return bool(self.outer)

    @property
    def wants_sign(self) -> bool:
        """False where a sign may not stand: first in the line, or first in a group."""
        return self.current is not None

    @property
    def steps(self) -> list[CalculationStep]:
        return steps_of(self._trees, self.worth)

    @property
    def impossible_step(self) -> CalculationStep | None:
        """The first step that does not come out whole, or is too large to answer."""
        faulty = (s for s in self.steps if not s.has_result or abs(s.result) > LARGEST_RESULT)
        return next(faulty, None)

    # Each change returns a new line, which may have an `impossible_step`.

    def place(self, operation: Operation, what: Card | str) -> "SumLine":
        outer, current = self.outer, self.current
        if isinstance(what, Card):
            return evolve(self, current=Branch(current, operation, what) if current else what)
        if what == OPEN:
            assert current
            return SumLine(self.worth, (*outer, (current, operation)))
        closed = Branch(*outer[-1], current) if current else outer[-1][0]
        return SumLine(self.worth, outer[:-1], closed)

    def closed(self) -> "SumLine":
        return self.place(ADD, CLOSE).closed() if self.outer else self

    def without(self, card: Card) -> "SumLine":
        """Later cards go too, as far as the line would otherwise hold an impossible step."""

        def pruned(tree: Tree) -> Tree | None:
            if isinstance(tree, Card):
                return None if tree == card else tree
            left, right = pruned(tree.left), pruned(tree.right)
            return Branch(left, tree.operation, right) if left and right else left or right

        outer = tuple((kept, each) for left, each in self.outer if (kept := pruned(left)))
        line = SumLine(self.worth, outer, self.current and pruned(self.current))
        return line.without(line.cards[-1]) if line.impossible_step else line

    def with_sign(self, sign: Sign) -> "SumLine":
        """Replaces the sign that follows the card `sign.after`."""

        def changed(left: Tree, operation: Operation) -> Pending:
            return walked(left), sign.operation if cards_in(left)[-1] == sign.after else operation

        def walked(tree: Tree) -> Tree:
            if isinstance(tree, Card):
                return tree
            return Branch(*changed(tree.left, tree.operation), walked(tree.right))

        outer = tuple(changed(*each) for each in self.outer)
        return SumLine(self.worth, outer, self.current and walked(self.current))

    def with_reversed(self, step: CalculationStep) -> "SumLine":
        """Lets the step's two numbers change places: 9 − 3 for 3 − 9."""

        def walked(tree: Tree) -> Tree:
            if isinstance(tree, Card):
                return tree
            if cards_in(tree) == step.cards:
                return Branch(tree.right, tree.operation, tree.left)
            return Branch(walked(tree.left), tree.operation, walked(tree.right))

        outer = tuple((walked(left), operation) for left, operation in self.outer)
        return SumLine(self.worth, outer, self.current and walked(self.current))

    # Reading it.

    def items(self, next_operation: Operation | None = None) -> Iterator[Item]:
        """With `next_operation`, the end of the line has the brackets that it will need."""
        for left, operation in self.outer:
            yield from self._items(left, needs_brackets(left, operation))
            yield from (Sign(operation, cards_in(left)[-1]), OPEN)
        if self.current:
            bracketed = next_operation is not None and needs_brackets(self.current, next_operation)
            yield from self._items(self.current, bracketed)

    def _items(self, tree: Tree, bracketed: bool) -> Iterator[Item]:
        if isinstance(tree, Card):
            yield tree
            return
        left, operation, right = tree
        yield from [OPEN] * bracketed
        yield from self._items(left, needs_brackets(left, operation))
        yield Sign(operation, cards_in(left)[-1])
        yield from self._items(right, bracketed=True)
        yield step_of(tree, self.worth)
        yield from [CLOSE] * bracketed

    def beginnings(self) -> Iterator["SumLine"]:
        """Yields the whole line and each start of it that has a step, longest first."""
        whole = self.closed()
        tree = whole.current
        while isinstance(tree, Branch):
            if not (line := SumLine(self.worth, (), tree)).impossible_step:
                yield line
            tree = tree.left

    def placements(self) -> list[Placement]:
        """Returns what a player does to build this line from nothing."""

        def building(tree: Tree) -> list[Placement]:
            if isinstance(tree, Card):
                return [Placement(ADD, tree)]
            left, operation, right = tree
            if isinstance(right, Card):
                return [*building(left), Placement(operation, right)]
            return [*building(left), Placement(operation, OPEN), *building(right), _CLOSING]

        done = [p for left, each in self.outer for p in (*building(left), Placement(each, OPEN))]
        return done + (building(self.current) if self.current else [])

    def placements_to_finish(
        self, cards: Cards, count: int, target: int, operations: Sequence[Operation]
    ) -> list[Placement] | None:
        """Returns a way to make the target from here with `count` more of the cards."""
        worth = self.worth

        def search(
            outer: tuple[tuple[int, Operation], ...], value: int | None, used: Cards
        ) -> list[Placement] | None:
            if value is not None and abs(value) > LARGEST_RESULT:
                return None
            if len(used) == count and not outer:
                return [] if value == target else None
            if outer and value is not None:
                left, operation = outer[-1]
                if operation.has_result(left, value):
                    rest = search(outer[:-1], operation.result(left, value), used)
                    if rest is not None:
                        return [_CLOSING, *rest]
            unused = {worth(card): card for card in cards if len(used) < count and card not in used}
            for number, card in unused.items():
                for operation in [ADD] if value is None else operations:
                    if operation.has_result(value or 0, number):
                        rest = search(outer, operation.result(value or 0, number), (*used, card))
                        if rest is not None:
                            return [Placement(operation, card), *rest]
            return None

        waiting = tuple((value_of(left, worth), operation) for left, operation in self.outer)
        if len(self.cards) + count < 2:
            return None
        return search(waiting, value_of(self.current, worth) if self.current else None, ())


_CLOSING = Placement(ADD, CLOSE)
