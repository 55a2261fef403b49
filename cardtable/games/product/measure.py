"""Counts Product's rounds with equal results, for the rule lab."""

from collections.abc import Sequence

from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.games.measure import OwnMeasure
from cardtable.games.product.rules import Product, ProductFacts
from cardtable.words import msg


class Ties(OwnMeasure[ProductFacts]):
    key = "ties"
    name = msg("Rounds with equal results")
    icon = "count"
    question = msg("Are the results equal more often?")
    less = msg("Fewer equal results")
    more = msg("More equal results")
    most = msg("The most equal results")
    game: Product

    def count(self, moves: Sequence[Move], end: State[ProductFacts]) -> int:
        results = [self.game.result(move.args) for move in moves]
        return sum(one == other for one, other in zip(results[::2], results[1::2], strict=True))

    def out_of(self) -> int:
        return len(self.game.deck) // 4
