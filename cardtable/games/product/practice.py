"""Tells Next for you which cards a deal of Product will bring together."""

from collections.abc import Iterator

from cardtable.engine.cards import Cards
from cardtable.engine.state import Draft, State
from cardtable.engine.zones import HAND, STOCK, WON
from cardtable.games.practice import Practice
from cardtable.games.product.rules import ProductFacts


class ProductPractice(Practice):
    def cards_together(self, start: State[ProductFacts]) -> Iterator[Cards]:
        """Every hand of the game, since no move changes what is dealt later."""
        draft = Draft(start)
        while True:
            yield from (draft.move_all(HAND[seat], WON[seat]) for seat in self.game.seats)
            if not draft.zones[STOCK]:
                return
            self.game.deal(draft)
