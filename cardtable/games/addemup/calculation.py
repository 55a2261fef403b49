"""Reads, writes and works out Addemup's calculations, with the usual order of operations."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.engine.cards import Card, Cards, parse_card
from cardtable.engine.moves import Move
from cardtable.words import Msg, Problem, in_own_signs, msg, number, operand

Worth = Callable[[Card], int]

# The signs as a move writes them.
SIGNS = {"+": ADD, "-": SUBTRACT, "*": MULTIPLY, "/": DIVIDE}
TEXT_OF = {operation: text for text, operation in SIGNS.items()}
_TOKEN = re.compile(r"[-+*/()]|[^-+*/()\s]+")
# People paste the signs of their schoolbooks, and word processors turn a minus into a dash.
_PLAIN_SIGNS = str.maketrans("\u2212\u2013×x·÷:", "--***//")


class CalculationStep(NamedTuple):
    """Holds one operation on two numbers. `cards` tell it from another with the same numbers."""

    left: int
    operation: Operation
    right: int
    cards: Cards

    @property
    def has_result(self) -> bool:
        return self.operation.has_result(self.left, self.right)

    @property
    def result(self) -> int:
        return self.operation.result(self.left, self.right)


class Branch(NamedTuple):
    """Joins two parts of a calculation with an operation."""

    left: "Card | Branch"
    operation: Operation
    right: "Card | Branch"


Tree = Card | Branch
# A part that is complete, and the operation that waits for what follows it.
Pending = tuple[Tree, Operation]


def cards_in(tree: Tree) -> Cards:
    return (tree,) if isinstance(tree, Card) else cards_in(tree.left) + cards_in(tree.right)


def value_of(tree: Tree, worth: Worth) -> int:
    """Raises ValueError if a division in it does not come out whole."""
    if isinstance(tree, Card):
        return worth(tree)
    return tree.operation.result(value_of(tree.left, worth), value_of(tree.right, worth))


def step_of(branch: Branch, worth: Worth) -> CalculationStep:
    left, right = value_of(branch.left, worth), value_of(branch.right, worth)
    return CalculationStep(left, branch.operation, right, cards_in(branch))


def branches_of(tree: Tree) -> Iterator[Branch]:
    """Yields the operations in the order in which they are worked out."""
    if isinstance(tree, Branch):
        yield from branches_of(tree.left)
        yield from branches_of(tree.right)
        yield tree


def steps_of(trees: Iterable[Tree], worth: Worth) -> list[CalculationStep]:
    """Returns the steps in order, as far as the first that has no result."""
    steps = []
    for branch in (branch for tree in trees for branch in branches_of(tree)):
        steps.append(step_of(branch, worth))
        if not steps[-1].has_result:
            break
    return steps


def needs_brackets(left: Tree, operation: Operation) -> bool:
    """Whether `left` must be in brackets to be worked out before the operation that follows it."""
    return isinstance(left, Branch) and left.operation.precedence < operation.precedence


def tokens_of(tree: Tree, bracketed: bool = False) -> tuple[Card | str, ...]:
    if isinstance(tree, Card):
        return (tree,)
    left, operation, right = tree
    # A right-hand part is always bracketed, so that a child can read from left to right.
    inner = (
        *tokens_of(left, needs_brackets(left, operation)),
        TEXT_OF[operation],
        *tokens_of(right, bracketed=True),
    )
    return ("(", *inner, ")") if bracketed else inner


class Calculation(NamedTuple):
    """Holds cards, signs and brackets, in the order that the player stated them."""

    tokens: tuple[Card | str, ...]

    def __str__(self) -> str:
        return "".join(map(str, self.tokens))

    @property
    def cards(self) -> Cards:
        return tuple(token for token in self.tokens if isinstance(token, Card))

    @property
    def operations(self) -> list[Operation]:
        return [SIGNS[token] for token in self.tokens if isinstance(token, str) and token in SIGNS]

    def parts(self) -> tuple[list[Pending], Tree | None]:
        """Returns what waits outside each bracket that is still open, and what is in the last."""
        # None stands for an opening bracket.
        waiting: list[Pending | None] = []
        current: Tree | None = None

        def finish(tree: Tree, precedence: int = 0) -> Tree:
            while waiting and (last := waiting[-1]) and last[1].precedence >= precedence:
                tree = Branch(*last, tree)
                waiting.pop()
            return tree

        for token in self.tokens:
            if isinstance(token, Card):
                current = token
            elif current is None:
                waiting.append(None)
            elif token == ")":
                current = finish(current)
                waiting.pop()
            else:
                operation = SIGNS[token]
                waiting.append((finish(current, operation.precedence), operation))
                current = None
        current = current and finish(current)
        return [each for each in waiting if each], current

    @property
    def tree(self) -> Tree:
        """The calculation must be a whole one."""
        tree = self.parts()[1]
        assert tree
        return tree

    def steps(self, worth: Worth) -> list[CalculationStep]:
        return steps_of([self.tree], worth)

    def total(self, worth: Worth) -> int:
        return value_of(self.tree, worth)

    def as_picture(self, worth: Worth) -> str:
        """Writes it in the words of a rebus."""
        return " ".join(
            "-" * (worth(token) < 0) + str(token) if isinstance(token, Card) else _symbol(token)
            for token in self.tokens
        )

    def in_numbers(self, worth: Worth) -> Msg:
        """Writes it as in an exercise book, such as `10 − (−4)` or `(9 + 3) × 2`."""
        text = ""
        for token in self.tokens:
            if isinstance(token, Card):
                text += operand(worth(token)) if text.endswith(" ") else number(worth(token))
            else:
                text += f" {_symbol(token)} " if token in SIGNS else token
        return in_own_signs(text)


def _symbol(token: str) -> str:
    return SIGNS[token].symbol if token in SIGNS else token


def calculation_of(move: Move) -> Calculation:
    """Returns what a `take` works out."""
    calculation: Calculation = move.args[0]
    return calculation


def read_unfinished(words: list[str]) -> tuple[Calculation]:
    """Reads a calculation whose last brackets may still be open, and the last of them empty."""
    tokens: list[Card | str] = []
    depth, term_is_due = 0, True
    for word in _TOKEN.findall(" ".join(words).translate(_PLAIN_SIGNS)):
        if (word in SIGNS or word == ")") == term_is_due:
            raise Problem(msg("A sign must stand between each two cards or groups."))
        tokens.append(word if word in (*SIGNS, "(", ")") else parse_card(word))
        term_is_due = word in SIGNS or word == "("
        depth += (word == "(") - (word == ")")
        if depth < 0:
            raise Problem(msg("The brackets do not pair up."))
    if term_is_due and tokens[-1:] != ["("]:
        raise Problem(msg("The calculation is not finished."))
    return (Calculation(tuple(tokens)),)


def read_calculation(words: list[str]) -> tuple[Calculation]:
    (calculation,) = read_unfinished(words)
    if calculation.tokens.count("(") != calculation.tokens.count(")"):
        raise Problem(msg("The brackets do not pair up."))
    return (calculation,)
