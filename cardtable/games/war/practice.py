"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.coach.questions import PLUS
from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion, compare


class WarPractice(Practice):
    opponent_matters = False

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        for _ in range(20):
            sides = [self.values(dice, self.options["cards_per_turn"]) for _ in range(2)]
            if len(sides[0]) > 1:
                yield TypicalQuestion(PLUS, sides[0])
            yield compare(*map(sum, sides))
