"""Gives a hint in three steps: a nudge, the cards to look at, then the move and its reason."""

from attrs import frozen

from cardtable.bots import Advice
from cardtable.engine.cards import Cards
from cardtable.engine.moves import Move
from cardtable.words import Msg, msg

NUDGE, CARDS, MOVE = 1, 2, 3


@frozen
class Hint:
    advice: Advice
    step: int = NUDGE

    def further(self) -> "Hint":
        return Hint(self.advice, CARDS if self.step == NUDGE and self.advice.cards else MOVE)

    @property
    def words(self) -> Msg:
        if self.step == CARDS:
            return msg("Look at the cards with dots round them.")
        return self.advice.reason if self.step == MOVE else self.advice.nudge

    @property
    def cards(self) -> Cards:
        return self.advice.cards if self.step >= CARDS else ()

    @property
    def move(self) -> Move | None:
        return self.advice.move if self.step == MOVE else None
