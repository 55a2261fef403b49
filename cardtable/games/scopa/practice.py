"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion, count_pile
from cardtable.games.scopa.points import PRIMIERA_WORTH
from cardtable.games.scopa.rules import Scopa

# About what the winner of a match scores in a deal.
_DEAL_POINTS = 3


class ScopaPractice(Practice):
    game: Scopa

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        yield from self._deal(dice)
        for total in range(_DEAL_POINTS, self.game.match_to, _DEAL_POINTS):
            yield from self._deal(dice)
            yield TypicalQuestion("+", (total, 1 + dice.below(4)))

    def _deal(self, dice: Dice) -> Iterator[TypicalQuestion]:
        # Every move is an answer, picked from about three cards on the table, or none of them.
        for value in self.values(dice, 36 // self.game.players):
            rest = self.game.make - value
            if self.game.make and dice.fraction() < 0.5:
                parts = (rest,) if rest <= 10 else (rest // 2, rest - rest // 2)
                yield TypicalQuestion("+", (value, *parts), 4)
            elif self.game.make:
                yield TypicalQuestion("match", (rest,), 4)
            elif self.game.sums and value > 1 and dice.fraction() < 0.25:
                part = 1 + dice.below(value - 1)
                yield TypicalQuestion("+", (part, value - part), 4)
            else:
                yield TypicalQuestion("match", (value,), 4)
        yield count_pile(dice)
        if self.options["denari"]:
            yield TypicalQuestion("count", (3 + dice.below(6),))
        if self.options["primiera"]:
            for _ in range(4):
                second, most = sorted(dice.choice(PRIMIERA_WORTH) for _ in range(2))
                yield TypicalQuestion(">", (most, second), 5)
            total, *others = (dice.choice(PRIMIERA_WORTH) for _ in range(4))
            for worth in others:
                yield TypicalQuestion("+", (total, worth))
                total += worth
        if self.game.for_points:
            yield TypicalQuestion("count", (1 + dice.below(4),))
