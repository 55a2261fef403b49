"""Plays Tressette and Triumph, leading long colours and keeping top cards for points."""

from collections.abc import Sequence

from cardtable.bots.bot import Heuristic
from cardtable.engine.cards import Card
from cardtable.engine.state import State
from cardtable.engine.zones import STOCK
from cardtable.games.tressette.rules import POINT_VALUE, THIRD_VALUES, Tressette
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.tactics import LEAD_TOP
from cardtable.games.tricks.taking import LEAD_LOW, TakingBot

# Each card of a colour makes it this much cheaper to lead that colour.
LONG = 3


class TressetteBot(TakingBot[Tressette, BasicTrickFacts]):
    # To the end of the game.
    horizon = 99

    def __init__(self, game: Tressette) -> None:
        super().__init__(game)
        self.win_bonus = self.head_start = 8 if game.scoring == "cards" else 2

    def prize(self, card: Card) -> float:
        if self.game.scoring == "thirds" and card.value in THIRD_VALUES:
            return 1 / 3
        return self.game.scoring != "cards" and card.value == POINT_VALUE

    def open_trick(
        self, state: State[BasicTrickFacts], seat: int, cards: list[Card]
    ) -> tuple[Card, Heuristic]:
        trumps, cost = state.facts.trumps, self.cost[state.facts.trumps]
        # Two players do better to keep their top cards: for the other's 8s, or for the endgame.
        if self.game.partnered or (self.game.scoring == "cards" and not state.zones[STOCK]):
            safe, rivals = self.accounted_for(state, seat), self.rivals_to_play(state, seat)
            plain = [card for card in cards if card.suit != trumps] or cards
            if sure := [card for card in plain if self.holds(state, card, rivals, safe)]:
                return max(sure, key=self.gain[trumps].__getitem__), LEAD_TOP
        if self.game.partnered:
            return min(cards, key=cost.__getitem__), LEAD_LOW
        suits = [card.suit for card in cards]
        return min(cards, key=lambda card: cost[card] - LONG * suits.count(card.suit)), LEAD_LOW

    def standing(self, state: State[BasicTrickFacts]) -> Sequence[float]:
        """Spare thirds are lost, but they show which line of play came nearer to a point."""
        tallies = self.game.tallies(state.zones, state.facts)
        return [tallies[seat % len(tallies)].in_thirds / 3 for seat in self.game.seats]
