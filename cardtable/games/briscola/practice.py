"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.chance import Dice
from cardtable.games.briscola.heaps import heaps_of
from cardtable.games.briscola.rules import Briscola
from cardtable.games.practice import TypicalQuestion
from cardtable.games.tricks.practice import TrickPractice


class BriscolaPractice(TrickPractice):
    game: Briscola

    def count_up(self, dice: Dice) -> Iterator[TypicalQuestion]:
        if not self.options["points"]:
            yield from super().count_up(dice)
            return
        scoring = list(filter(self.game.worth, self.game.deck))
        won = tuple(dice.shuffled(scoring)[: len(scoring) // len(self.game.sides)])
        heaps = heaps_of(self.game, won)
        for heap in heaps:
            yield (
                TypicalQuestion("+", heap.worths)
                if heap.is_added
                else TypicalQuestion("count", (heap.points,))
            )
        if len(heaps) > 1:
            yield TypicalQuestion("+", tuple(heap.points for heap in heaps))
