"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion


class DernierPractice(Practice):
    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        # Where several cards fit, a guess has fewer to choose among than the hand holds.
        for choices in (3, 3, 4, 4, 4, 5, 5, 4, 3, 3, 3, 2):
            yield TypicalQuestion("match", (1 + dice.below(10),), choices)
