"""Scopa: capture what counts most, and do not leave the table to be swept."""

from collections.abc import Sequence
from typing import Any

from cardtable.bots.imagine import RuledOut
from cardtable.bots.sense import Moves
from cardtable.bots.thumb import Thumb, ThumbSense
from cardtable.engine.cards import Card, Cards
from cardtable.engine.events import DEALT
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.engine.view import AnyView
from cardtable.engine.zones import HAND, STOCK, WON
from cardtable.games.scopa import CAPTURED, DISCARDED, TABLE, Scopa
from cardtable.games.scopa_points import SETTEBELLO
from cardtable.words import msg

_MATCH = msg("Is one of your numbers on the table too?")
_ADD = msg("Which cards on the table add up to one of yours?")
_WHAT_NEXT = msg("Think about what the next player could capture.")

EQUAL = Thumb(msg("These two cards have the same number, so you can capture."), _MATCH)
MOST = Thumb(msg("These cards add up to yours, so you can capture them all."), _ADD)
SWEEP = Thumb(
    msg("This clears the table, and that wins a point."),
    msg("How much is on the table altogether?"),
)
YELLOW_SEVEN = Thumb(
    msg("This wins the yellow 7, which is worth a point."), msg("Which card is worth a point?")
)
NO_SWEEP = Thumb(msg("After this card, no single card can clear the table."), _WHAT_NEXT)
SPARE = Thumb(msg("Put down the card that gives the least away."), _WHAT_NEXT)

# Worths are in cards. A point is worth about this many.
POINT = 9.0
_PRIMIERA_EXTRA = {7: 2.5, 6: 1.2, 1: 0.7, 5: 0.4}
# About how likely the next player is to hold a given number.
HOLDS_IT = 0.27
HIGHEST = 10
MOST_CANDIDATES = 6
# With a stock as small as this, a playout runs to the end of the game.
ENDGAME_STOCK = 10


class ScopaSense(ThumbSense[Scopa]):
    budget = 5000
    horizon = 7
    easy_notices = 0.2

    def __init__(self, game: Scopa) -> None:
        super().__init__(game)
        on = game.options
        self.sweep = POINT * on["scopa"]
        self.worths = {
            card: 1
            + POINT * (on["settebello"] and card == SETTEBELLO)
            + 1.5 * (on["denari"] and card.suit == "y")
            + on["primiera"] * _PRIMIERA_EXTRA.get(card.value, 0)
            for card in game.deck
        }
        self.win_bonus = 2.0 if game.for_points else 4.0

    def pick(self, state: State[Any], seat: int, legal: Moves) -> tuple[Move, Thumb]:
        table = state.zones[TABLE]
        move = max(legal, key=lambda each: self._merit(each, table))
        if move.verb == "discard":
            guards = self.sweep and self._sweepable(table) and not self._left(move, table)
            return move, NO_SWEEP if guards else SPARE
        # The game's last card earns no point for a sweep.
        if self.sweep and len(move.args) > len(table) and self._cards_to_come(state) > 1:
            return move, SWEEP
        if self.game.options["settebello"] and SETTEBELLO in move.args:
            return move, YELLOW_SEVEN
        return move, MOST if len(move.args) > 2 else EQUAL

    def _merit(self, move: Move, table: Cards) -> float:
        card = move.args[0]
        if move.verb == "discard":
            # A small card joins more sums than a big one, and a zero joins them all.
            exposed = 1 - card.value / 20 if self.game.sums else 0.5
            merit = -self.worths[card] * exposed
        else:
            merit = sum([self.worths[each] for each in move.args])
            if len(move.args) > len(table):
                return merit + self.sweep
        if self.sweep and (left := self._left(move, table)):
            merit -= HOLDS_IT * (self.sweep + len(left))
        return merit

    def _left(self, move: Move, table: Cards) -> Sequence[Card]:
        """The table after the move if one card could then sweep it, and otherwise nothing."""
        if move.verb == "discard":
            left = [*table, *move.args]
        else:
            left = [card for card in table if card not in move.args]
        return left if self._sweepable(left) else ()

    def _sweepable(self, table: Sequence[Card]) -> bool:
        if self.game.sums:
            return len(table) > 0 and sum([card.value for card in table]) <= HIGHEST
        return len(table) == 1

    def _cards_to_come(self, state: State[Any]) -> int:
        return sum(len(state.zones[zone]) for zone in (STOCK, *HAND[: self.game.players]))

    def sensible(self, view: AnyView, seat: int, legal: Moves) -> Moves:
        """It captures when it can, and does not throw the yellow 7 away."""
        captures = [move for move in legal if move.verb == "capture"]
        return captures or [move for move in legal if self.worths[move.args[0]] < POINT]

    def candidates(self, view: AnyView, seat: int, legal: Moves) -> Moves:
        table = view.known(TABLE)
        return sorted(legal, key=lambda move: -self._merit(move, table))[:MOST_CANDIDATES]

    def ruled_out(self, view: AnyView) -> RuledOut:
        """Where players must capture, one who discarded held nothing that could."""
        if not self.game.must_capture:
            return {}
        barred: list[set[Card]] = [set() for _ in self.game.seats]
        table = view.known(TABLE)
        # Back through this deal, putting the table as it was.
        for kind, seat, details in reversed(view.events):
            if kind == DEALT:
                break
            if kind == CAPTURED:
                table += details["taken"]
            elif kind == DISCARDED and seat is not None:
                table = tuple(card for card in table if card != details["card"])
                barred[seat].update(c for c in self.game.deck if self.game.captures(c, table))
        return {HAND[seat]: [barred[seat]] * view.count(HAND[seat]) for seat in self.game.seats}

    def settled(self, start: State[Any], state: State[Any]) -> bool:
        return len(start.zones[STOCK]) > ENDGAME_STOCK and super().settled(start, state)

    def standing(self, state: State[Any]) -> Sequence[float]:
        if state.over:
            return self.game.scores(state)
        sweeps = state.facts.sweeps
        return [
            sum([self.worths[card] for card in state.zones[WON[seat]]]) + self.sweep * sweeps[seat]
            for seat in self.game.seats
        ]
