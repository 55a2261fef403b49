"""Tells Next for you which cards a deal of Product will bring together."""

from collections.abc import Iterator

from cardtable.engine.cards import Cards
from cardtable.engine.state import State
from cardtable.engine.zones import HAND, STOCK
from cardtable.games.practice import Practice
from cardtable.games.product.rules import ProductFacts


class ProductPractice(Practice):
    def cards_together(self, start: State[ProductFacts]) -> Iterator[Cards]:
        """Every hand of the game, since no move changes what is dealt later."""
        state, stock = start, None
        while not state.over:
            if state.zones[STOCK] != stock:
                stock = state.zones[STOCK]
                yield from (state.zones[HAND[seat]] for seat in self.game.seats)
            state = self.game.advance(state, self.game.legal_moves(state)[0])
