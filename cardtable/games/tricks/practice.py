"""What a trick game typically asks."""

from collections.abc import Iterator

from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion


class TrickPractice(Practice):
    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        # The asking stops after five right answers running.
        for _ in range(7):
            yield TypicalQuestion("trick", self.values(dice, self.game.players), self.game.players)
        yield from self.count_up(dice)

    def count_up(self, dice: Dice) -> Iterator[TypicalQuestion]:
        """The child's own pile, and with a partner the two piles together."""
        players = self.game.players
        piles = tuple(players * (1 + dice.below(80 // players**2)) for _ in range(2))
        yield TypicalQuestion("count", piles[:1])
        if self.game.partnered:
            yield TypicalQuestion("+", piles)
