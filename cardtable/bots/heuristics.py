"""Plays by one set of rules of thumb, which serves `medium`, hints and the search's playouts."""

from abc import ABC, abstractmethod

from cardtable.bots.bot import Advice, Bot, G, Heuristic, Moves
from cardtable.bots.determinization import imagine
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move
from cardtable.engine.state import F, State
from cardtable.engine.view import View


class HeuristicBot(Bot[G, F], ABC):
    @abstractmethod
    def pick(self, state: State[F], seat: int, legal: Moves) -> tuple[Move, Heuristic]:
        """A move and the rule behind it, from the seat's own hand and what all have seen."""

    def any_world(self, view: View[F]) -> State[F]:
        """A state for code that reads no hidden card, so that the deal makes no difference."""
        return imagine(view, Dice(0, "advice"))

    def advise(self, view: View[F], seat: int, legal: Moves) -> Advice:
        move, heuristic = self.pick(self.any_world(view), seat, legal)
        return Advice(move, heuristic.reason, heuristic.nudge, self.to_look_at(view, move))

    def candidates(self, view: View[F], seat: int, legal: Moves) -> Moves:
        favourite = self.advise(view, seat, legal).move
        return [favourite, *(move for move in legal if move != favourite)]

    def playout(self, state: State[F], dice: Dice) -> Move:
        legal = self.game.moves_now(state)
        return legal[0] if len(legal) == 1 else self.pick(state, state.turn, legal)[0]
