"""Defines a count that the rule lab makes in one game only, in that game's `measure.py`."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from cardtable.engine.game import AnyGame
from cardtable.engine.moves import Move
from cardtable.engine.state import F, State
from cardtable.words import Msg


class OwnMeasure(Generic[F]):
    # It is stored and exported. Empty for a game that counts nothing of its own.
    key: ClassVar[str] = ""
    name: ClassVar[Msg]
    icon: ClassVar[str]
    # What a class asks, and its three answers.
    question: ClassVar[Msg]
    less: ClassVar[Msg]
    more: ClassVar[Msg]
    most: ClassVar[Msg]
    # The moves that `count` counts, unless it is replaced.
    verb: ClassVar[str] = ""
    # The options that change what a point of the score is. Scores are not compared across them.
    rescored_by: ClassVar[tuple[str, ...]] = ()

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def count(self, moves: Sequence[Move], end: State[F]) -> int:
        return sum(move.verb == self.verb for move in moves)

    def out_of(self) -> int:
        """How many chances `count` has, where the rules fix that. Only equal ones are compared."""
        return 0
