"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.cards import OILER_DECK
from cardtable.engine.chance import Dice
from cardtable.games.practice import Practice, TypicalQuestion, compare, count_pile
from cardtable.games.product.rules import Product


class ProductPractice(Practice):
    game: Product

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        operation = self.game.operation
        for _ in range(len(self.game.deck) // 4):
            left, right, *theirs = self.values(dice, 4)
            yield TypicalQuestion(operation.recorded, operation.terms(left, right))
            yield compare(operation.result(left, right), operation.result(*theirs))
        pile = count_pile(dice)
        yield pile._replace(operands=(pile.operands[0] * len(self.game.deck) // len(OILER_DECK),))
