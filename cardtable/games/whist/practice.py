"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.coach.operations import ADD, SUBTRACT
from cardtable.engine.chance import Dice
from cardtable.games.practice import TypicalQuestion
from cardtable.games.tricks.practice import TrickPractice
from cardtable.games.whist.rules import Whist
from cardtable.games.whist.score_sheet import SeatScore


def scoring_fact(entry: SeatScore) -> TypicalQuestion:
    """With other rates than fives and tens, it is plain adding or taking away."""
    if not any(rate % 5 for rate in entry.rates):
        return TypicalQuestion("score", (entry.bid, entry.took))
    if entry.missed_by:
        return TypicalQuestion(SUBTRACT, (0, -entry.points))
    return TypicalQuestion(ADD, (entry.rates.exact, entry.points - entry.rates.exact))


class WhistPractice(TrickPractice):
    game: Whist

    def count_up(self, dice: Dice) -> Iterator[TypicalQuestion]:
        total = 0
        for deal, cards in enumerate(self.game.hand_sizes):
            bid, took = dice.below(2 + cards // 3), dice.below(2 + cards // 3)
            entry = SeatScore(bid, took, rates=self.game.rates)
            points = entry.points
            yield scoring_fact(entry)
            if deal:
                yield TypicalQuestion("-" if points < 0 else "+", (total, abs(points)))
            total += points
