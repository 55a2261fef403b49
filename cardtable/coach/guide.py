"""Defines what a tutorial or a puzzle provides, to narrow a game down to certain moves."""

from collections.abc import Sequence
from typing import Protocol

from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.words import Msg


class Guide(Protocol):
    @property
    def leads(self) -> bool:
        """Whether it points the way without being asked."""

    @property
    def tries_out(self) -> bool:
        """Whether a move that will not do is still made and asked about, and then goes back."""

    def start(self) -> Match: ...

    def words(self, match: Match) -> Msg:
        """What to tell the child now, or at the end."""

    def moves(self, match: Match) -> Sequence[Move]:
        """The moves that it wants next, best first. With none, it is finished."""

    def objection(self, match: Match, move: Move) -> Msg | None:
        """Why a move that the rules allow will not do here."""
