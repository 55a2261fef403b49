"""Briscola, Tressette and Triumph: take the tricks that count, and give little away."""

from collections.abc import Sequence
from typing import Any

from cardtable.bots.sense import Moves
from cardtable.bots.thumb import Thumb
from cardtable.bots.tricks import (
    CAN_YOU_WIN,
    CANNOT_WIN,
    LEAD_TOP,
    PLAY_HIGH,
    TRUMP_IT,
    WHAT_IS_GONE,
    WIN_CHEAPLY,
    T,
    TrickSense,
)
from cardtable.engine.cards import Card
from cardtable.engine.state import State
from cardtable.engine.view import AnyView
from cardtable.games.briscola import Briscola
from cardtable.games.tressette import POINT_VALUE, THIRD_VALUES, Tressette
from cardtable.words import msg

_WHO_IS_WINNING = msg("Who is winning this trick so far?")
_WHAT_TO_KEEP = msg("Which cards would you like to keep for later?")

GIVE = Thumb(msg("Your partner is winning, so add a card that scores."), _WHO_IS_WINNING)
LEAVE_IT = Thumb(msg("Your partner is winning, so keep your good cards."), _WHO_IS_WINNING)
BANK = Thumb(msg("Win with a card that scores, and its points are yours."), CAN_YOU_WIN)
WIN_SAFELY = Thumb(LEAD_TOP.reason, CAN_YOU_WIN)
NOT_WORTH_IT = Thumb(msg("Keep your best cards for a better trick."), _WHAT_TO_KEEP)
LEAD_LOW = Thumb(msg("Start with a card you can spare, and keep your good ones."), _WHAT_TO_KEEP)
LEAD_HIGH = Thumb(msg("Start with a high card. It is hard to beat."), WHAT_IS_GONE)

# A card with a whole prize weighs as much as this much strength.
PRIZE = 18
# `easy` never throws away a card that is this much dearer than its cheapest.
WASTEFUL = 9


class TakingSense(TrickSense[T]):
    easy_notices = 0.25

    def __init__(self, game: T) -> None:
        super().__init__(game)
        self.prizes = {card: PRIZE * self.prize(card) for card in game.deck}
        # Under each colour of trumps: what it costs to lose a card, and what it gains to put it
        # in a trick of one's own.
        self.cost = {
            trumps: {card: strength[card] + prize for card, prize in self.prizes.items()}
            for trumps, strength in self.strength.items()
        }
        self.gain = {
            trumps: {card: prize - strength[card] for card, prize in self.prizes.items()}
            for trumps, strength in self.strength.items()
        }

    def rivals_to_play(self, state: State[Any], seat: int) -> list[int]:
        return [other for other in self.still_to_play(state, seat) if not self.allied(seat, other)]

    def follow(self, state: State[Any], seat: int, cards: list[Card]) -> tuple[Card, Thumb]:
        trumps = state.facts.trumps
        cost, gain = self.cost[trumps].__getitem__, self.gain[trumps].__getitem__
        taker, best = self.winning(state)
        rivals = self.rivals_to_play(state, seat)
        safe = self.accounted_for(state, seat) if rivals else set()
        ours = self.allied(seat, taker)
        if ours and self.holds(state, best, rivals, safe):
            card = max(cards, key=gain)
            return card, GIVE if self.prizes[card] else LEAVE_IT
        cheapest = min(cards, key=cost)
        winners = [card for card in cards if self.game.beats(card, best, trumps)]
        if not winners:
            return cheapest, LEAVE_IT if ours else CANNOT_WIN
        if trumps != best.suit and all(card.suit == trumps for card in winners):
            if self.worth_a_trump(state, cheapest):
                return max(winners, key=gain), TRUMP_IT
            return cheapest, TRUMP_IT if cheapest in winners else NOT_WORTH_IT
        if sure := [card for card in winners if self.holds(state, card, rivals, safe)]:
            card = max(sure, key=gain)
            if rivals:
                return card, WIN_SAFELY
            return card, BANK if self.prizes[card] else WIN_CHEAPLY
        if ours:
            return cheapest, LEAVE_IT
        card = max(winners, key=lambda each: each.value - self.prizes[each] / 2)
        return card, PLAY_HIGH

    def worth_a_trump(self, state: State[Any], cheapest: Card) -> bool:
        return True

    def sensible(self, view: AnyView, seat: int, legal: Moves) -> Moves:
        """It may win with any card, but throws no good one away and leaves its partner be."""
        if view.phase != "play":
            return self.candidates(view, seat, legal)[:1]
        if not view.facts.led:
            return legal
        trumps, cost = view.facts.trumps, self.cost[view.facts.trumps]
        taker, best = self.winning(view)
        limit = min(cost[move.args[0]] for move in legal) + WASTEFUL
        return [
            move
            for move in legal
            if (
                not self.allied(seat, taker)
                if self.game.beats(move.args[0], best, trumps)
                else cost[move.args[0]] < limit
            )
        ]


class BriscolaSense(TakingSense[Briscola]):
    def __init__(self, game: Briscola) -> None:
        super().__init__(game)
        self.horizon = 12
        self.win_bonus = 30 if game.for_points else 6

    def prize(self, card: Card) -> float:
        return self.game.worth(card) / 10 if self.game.for_points else 0

    def open_trick(self, state: State[Any], seat: int, cards: list[Card]) -> tuple[Card, Thumb]:
        trumps = state.facts.trumps
        if trumps and self.game.for_points:
            return min(cards, key=self.cost[trumps].__getitem__), LEAD_LOW
        return max(cards, key=lambda card: (card.suit != trumps, card.value)), LEAD_HIGH

    def worth_a_trump(self, state: State[Any], cheapest: Card) -> bool:
        plays = self.game.trick_so_far(state.zones, state.facts)
        return any(self.game.worth(card) for _, card in (*plays, (0, cheapest)))

    def settled(self, start: State[Any], state: State[Any]) -> bool:
        return False


class TressetteSense(TakingSense[Tressette]):
    horizon = 99

    def __init__(self, game: Tressette) -> None:
        super().__init__(game)
        self.win_bonus = 8 if game.scoring == "cards" else 2

    def prize(self, card: Card) -> float:
        if self.game.scoring == "thirds" and card.value in THIRD_VALUES:
            return 1 / 3
        return self.game.scoring != "cards" and card.value == POINT_VALUE

    def open_trick(self, state: State[Any], seat: int, cards: list[Card]) -> tuple[Card, Thumb]:
        trumps, safe = state.facts.trumps, self.accounted_for(state, seat)
        rivals = self.rivals_to_play(state, seat)
        if sure := [card for card in cards if self.holds(state, card, rivals, safe)]:
            return max(sure, key=self.gain[trumps].__getitem__), LEAD_TOP
        return min(cards, key=self.cost[trumps].__getitem__), LEAD_LOW

    def standing(self, state: State[Any]) -> Sequence[float]:
        """Spare thirds are lost, but they show which line of play came nearer to a point."""
        tallies = self.game.tallies(state.zones, state.facts)
        return [tallies[seat % len(tallies)].in_thirds / 3 for seat in self.game.seats]
