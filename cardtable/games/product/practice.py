"""What this game typically asks."""

from collections.abc import Iterator

from cardtable.engine.cards import OILER_DECK
from cardtable.engine.chance import Dice
from cardtable.games.card_pairs import fact_of_pair
from cardtable.games.practice import Practice, TypicalQuestion, count_pile
from cardtable.games.product.rules import Product


class ProductPractice(Practice):
    game: Product

    def questions(self, dice: Dice) -> Iterator[TypicalQuestion]:
        operation = self.game.operation
        for _ in range(len(self.game.deck) // 4):
            left, right, *theirs = self.values(dice, 4)
            yield TypicalQuestion(*fact_of_pair(operation, left, right))
            yield TypicalQuestion(*fact_of_pair(operation, *theirs))
        pile = count_pile(dice)
        yield pile._replace(operands=(pile.operands[0] * len(self.game.deck) // len(OILER_DECK),))
