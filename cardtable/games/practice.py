"""What a game typically asks of a child, so that a step can be judged before it is played."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from cardtable.engine.chance import Dice
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of


class TypicalQuestion(NamedTuple):
    """A question, in the terms of the record."""

    operation: str
    operands: tuple[int, ...]
    choices: int = 0


class Practice:
    """A game's own kind is in its `practice.py`. This one asks nothing."""

    # False where the cards alone decide, so that every computer player is as good as another.
    opponent_matters: ClassVar[bool] = True

    def __init__(self, game: AnyGame) -> None:
        self.game, self.options = game, game.options

    def targets(self) -> tuple[int, ...]:
        """The values of the option "target" that are worth suggesting."""
        return ()

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        """Like those of one game at the default level of help, in kind and in number."""
        return iter(())

    def values(self, dice: Dice, count: int) -> tuple[int, ...]:
        """Of this many cards from the game's deck."""
        choice, deck = dice.choice, self.game.deck
        return tuple([choice(deck).value for _ in range(count)])


def practice_of(game: AnyGame) -> Practice:
    return part_of(type(game), "practice", Practice)(game)


def compare(left: int, right: int) -> TypicalQuestion:
    return TypicalQuestion("<" if left < right else ">" if left > right else "=", (left, right), 3)


def count_pile(dice: Dice) -> TypicalQuestion:
    """The cards won, stacked in tens."""
    return TypicalQuestion("count", (10 + dice.below(25),))
