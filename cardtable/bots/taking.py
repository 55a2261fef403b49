"""Briscola, Tressette and Triumph: take the tricks that count, and give little away."""

from collections.abc import Sequence
from statistics import fmean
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
from cardtable.engine.zones import HAND, STOCK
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
# With a stock as small as this, a playout of Briscola runs to the end of the game.
ENDGAME_STOCK = 8
# Each card of a colour makes it this much cheaper to lead that colour.
LONG = 3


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
    budget = 6000

    def __init__(self, game: Briscola) -> None:
        super().__init__(game)
        self.horizon = 2 * game.players
        self.usual_worth = fmean(map(game.worth, game.deck))
        self.win_bonus = 7 * self.usual_worth
        self.head_start = 2 * self.usual_worth

    def prize(self, card: Card) -> float:
        return self.game.worth(card) / 10 if self.game.for_points else 0

    def open_trick(self, state: State[Any], seat: int, cards: list[Card]) -> tuple[Card, Thumb]:
        trumps = state.facts.trumps
        if self.game.for_points and not trumps:
            return max(cards), LEAD_HIGH
        return min(cards, key=self.cost[trumps].__getitem__), LEAD_LOW

    def worth_a_trump(self, state: State[Any], cheapest: Card) -> bool:
        plays = self.game.trick_so_far(state.zones, state.facts)
        return any(self.game.worth(card) for _, card in (*plays, (0, cheapest)))

    def settled(self, start: State[Any], state: State[Any]) -> bool:
        plenty_left = len(start.zones[STOCK]) > ENDGAME_STOCK
        return plenty_left and not state.facts.led and super().settled(start, state)

    def standing(self, state: State[Any]) -> Sequence[float]:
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
        """It should bring itself home with another card, and a better one if it is high."""
        return self.game.worth(trump) + (1 + trump.value / 20) * self.usual_worth


class TressetteSense(TakingSense[Tressette]):
    # To the end of the game.
    horizon = 99

    def __init__(self, game: Tressette) -> None:
        super().__init__(game)
        self.win_bonus = self.head_start = 8 if game.scoring == "cards" else 2

    def prize(self, card: Card) -> float:
        if self.game.scoring == "thirds" and card.value in THIRD_VALUES:
            return 1 / 3
        return self.game.scoring != "cards" and card.value == POINT_VALUE

    def open_trick(self, state: State[Any], seat: int, cards: list[Card]) -> tuple[Card, Thumb]:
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

    def standing(self, state: State[Any]) -> Sequence[float]:
        """Spare thirds are lost, but they show which line of play came nearer to a point."""
        tallies = self.game.tallies(state.zones, state.facts)
        return [tallies[seat % len(tallies)].in_thirds / 3 for seat in self.game.seats]
