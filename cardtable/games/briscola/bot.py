"""Plays Briscola, keeping trumps for the tricks that are worth them."""

from collections.abc import Sequence

from cardtable.bots.bot import Heuristic
from cardtable.engine.averages import mean
from cardtable.engine.cards import Card
from cardtable.engine.state import State
from cardtable.engine.zones import HAND, STOCK
from cardtable.games.briscola.rules import Briscola
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.taking import LEAD_HIGH, LEAD_LOW, TakingBot

# With a stock as small as this, a playout runs to the end of the game.
ENDGAME_STOCK = 8


class BriscolaBot(TakingBot[Briscola, BasicTrickFacts]):
    budget = 6000

    def __init__(self, game: Briscola) -> None:
        self.best_worth = max(1, *map(game.worth, game.deck))
        super().__init__(game)
        self.horizon = 2 * game.players
        self.usual_worth = mean(map(game.worth, game.deck))
        self.win_bonus = 7 * self.usual_worth
        self.head_start = 2 * self.usual_worth

    def prize(self, card: Card) -> float:
        return self.game.worth(card) / self.best_worth if self.game.for_points else 0

    def open_trick(
        self, state: State[BasicTrickFacts], seat: int, cards: list[Card]
    ) -> tuple[Card, Heuristic]:
        trumps = state.facts.trumps
        if self.game.for_points and not trumps:
            return max(cards, key=lambda card: (self.rank[card], card)), LEAD_HIGH
        return min(cards, key=self.cost[trumps].__getitem__), LEAD_LOW

    def worth_a_trump(self, state: State[BasicTrickFacts], cheapest: Card) -> bool:
        plays = self.game.trick_so_far(state.zones, state.facts)
        return any(self.game.worth(card) for _, card in (*plays, (0, cheapest)))

    def settled(self, start: State[BasicTrickFacts], state: State[BasicTrickFacts]) -> bool:
        plenty_left = len(start.zones[STOCK]) > ENDGAME_STOCK
        return plenty_left and not state.facts.led and super().settled(start, state)

    def standing(self, state: State[BasicTrickFacts]) -> Sequence[float]:
        """Trumps in hand are worth tricks to come."""
        standing = [float(score) for score in self.game.scores(state)]
        trumps = state.facts.trumps
        for side in self.game.sides:
            hands = [card for seat in side for card in state.zones[HAND[seat]]]
            promise = sum(self._promise(card) for card in hands if card.suit == trumps)
            for seat in side:
                standing[seat] += promise
        return standing

    def _promise(self, trump: Card) -> float:
        """It should bring itself home with another card, and a better one if it is strong."""
        return self.game.worth(trump) + (1 + self.rank[trump] / 20) * self.usual_worth
