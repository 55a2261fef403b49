"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.chance import Dice
from cardtable.games.practice import TypicalQuestion
from cardtable.games.tricks.practice import TrickPractice


class TressettePractice(TrickPractice):
    def count_up(self, dice: Dice) -> Iterator[TypicalQuestion]:
        scoring, eights = self.options["scoring"], dice.below(5)
        if scoring == "thirds":
            thirds = 5 + dice.below(11)
            yield TypicalQuestion("thirds", (thirds,))
            parts = [thirds // 3, eights, dice.below(2)]
        else:
            yield from super().count_up(dice)
            parts = [eights, dice.below(2), dice.below(2) * (scoring == "last_trick")]
        if scoring == "cards":
            return
        if eights:
            yield TypicalQuestion("count", (eights,))
        if len(heaps := tuple(filter(None, parts))) > 1:
            yield TypicalQuestion("+", heaps)
