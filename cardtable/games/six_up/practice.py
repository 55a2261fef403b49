"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion


class SixUpPractice(Practice):
    def targets(self) -> tuple[int, ...]:
        return (6, 8, 10, 12) if self.options["grid"] == "2x2" else (8, 10, 12, 15, 18)

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        target = self.options["target"]
        threes = {"2x2": 0.0, "2x3": 0.45}.get(self.options["grid"], 0.6)
        # One line for each turn. A first card makes none.
        for _ in range(14):
            length = 3 if dice.fraction() < threes else 2
            # A child lays the best of several cards, so lines come out near the target.
            lines = [self.values(dice, length) for _ in range(8)]
            line = min(lines, key=lambda each: abs(sum(each) - target))
            yield TypicalQuestion("+", line, 2 if sum(line) == target else 0)
