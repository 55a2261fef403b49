"""Defines what a host sends to a table: plain data, holding only what that table may know."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import frozen

from cardtable.coach.answers import Asked
from cardtable.coach.questions import Question, Response, Telling
from cardtable.coach.ways.steps import WayPosition
from cardtable.engine.cards import Card
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.view import AnyView
from cardtable.engine.zones import Zone
from cardtable.play.hint import Hint
from cardtable.words import Msg

_PACE_OF_WORKING = 1.2
_PACE_OF_FINISHED_WAY = 2.2


class Posed(NamedTuple):
    """Holds a question that is being asked, with its misses and help so far."""

    question: Question
    misses: tuple[Response, ...] = ()
    # Whether its picture has been asked for.
    pictured: bool = False


class Solved(NamedTuple):
    question: Question
    given: Response
    first_time: bool


class Happening(NamedTuple):
    """Says what a snapshot shows happening. Every field is None when the table is at rest."""

    event: AnyEvent | None = None
    telling: Telling | None = None
    solved: Solved | None = None
    # The event has been shown already, and stands while it is talked over.
    again: bool = False

    @property
    def pace(self) -> float:
        """How many seconds it stays to be read, at the normal pace."""
        if self.telling:
            return self.telling.pace
        if self.solved:
            is_way = isinstance(self.solved.question.subject, WayPosition)
            return _PACE_OF_FINISHED_WAY if is_way else _PACE_OF_WORKING
        return self.event.kind.pace if self.event and not self.again else 0


@frozen
class Snapshot:
    # An onlooker's view, and the zones as each of the table's own seats sees them.
    view: AnyView
    sights: Mapping[int, Mapping[Zone, tuple[Card | None, ...]]]
    happening: Happening


class Guidance(NamedTuple):
    """Says how far a tutorial or a puzzle has got."""

    words: Msg
    # The moves that it wants next, best first, and whether it points the way unasked.
    moves: tuple[Move, ...]
    leads: bool


@frozen(kw_only=True)
class TableStatus:
    """Describes the game as it stands once all the snapshots have been shown."""

    takebacks: int = 0
    # The seats that may move, and the one whose answer the game is held up for.
    due: tuple[int, ...] = ()
    waiting_for: int | None = None
    posed: Posed | None = None
    building: Move | None = None
    hints: Mapping[int, Hint] = {}
    guidance: Guidance | None = None
    can_undo: tuple[int, ...] = ()
    can_redo: tuple[int, ...] = ()
    # Seats that started a race falsely, and are ignored for a moment.
    locked: tuple[int, ...] = ()
    only_computers_left: bool = False
    seconds_played: int = 0
    # 0 for no limit.
    seconds_allowed: int = 0
    # Moves made, and moves undone that could be made again.
    moves: int = 0
    undone: int = 0
    # Nothing is left to play or to ask. The other two are empty until then.
    over: bool = False
    winners: tuple[int, ...] = ()
    asked: Mapping[int, tuple[Asked, ...]] = {}


class ActResult(NamedTuple):
    """Reports the result of a table's last command, where no snapshot shows it."""

    refusal: Msg | None = None
    # The refused move was a wrong answer to this.
    mistake: Posed | None = None
    solved: Solved | None = None


@frozen(kw_only=True)
class News:
    serial: int
    # How many of this table's acts the host has dealt with.
    acts: int
    scenes: tuple[Snapshot, ...]
    # The scenes that were still waiting to be shown are out of date.
    cuts: bool
    status: TableStatus
    verdict: ActResult
