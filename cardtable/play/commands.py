"""Defines the commands that a table can send to its host. Every one is plain data."""

from typing import NamedTuple

from attrs import frozen

from cardtable.coach.questions import Response
from cardtable.engine.moves import Move


class Moment(NamedTuple):
    """Names the position that a table was showing."""

    takebacks: int
    moves: int


@frozen
class Play:
    move: Move
    moment: Moment
    # Since the table showed that position.
    seconds: float = 0


@frozen
class Build:
    """Shows a move that is partly made, such as a sum being laid out. None clears it."""

    seat: int
    move: Move | None
    moment: Moment


@frozen
class Answer:
    seat: int
    question: str
    given: Response
    seconds: float = 0


@frozen
class AskForHelp:
    """Asks for the current question's way or picture, or else the next step of a hint."""

    seat: int
    # The id of the question, where the child has chosen one of several.
    question: str = ""
    # Asks for the question's own counting picture, although it has a way.
    counting: bool = False


@frozen
class ChangeWay:
    """Starts another way to work out the current question."""

    seat: int


@frozen
class LeaveWay:
    """Closes the way, so that the question itself can be answered."""

    seat: int


@frozen
class KnownFacts:
    """Says which of the `HELPING_FACTS` a seat's child knows, so that a way can suit them."""

    seat: int
    known: tuple[bool, ...]


@frozen
class Undo:
    seat: int


@frozen
class Redo:
    seat: int


@frozen
class SkipToEnd:
    """Plays the game out at once. It is allowed when only computer players are left."""


@frozen
class WindTo:
    """Goes to a move of a game being replayed. Unless it `jumps`, one move is played out."""

    moves: int
    jumps: bool = True


@frozen
class CaughtUp:
    """The table has shown all of this news, so a computer player may move."""

    serial: int


@frozen
class Attend:
    """Says whether a table is `present`. While none is, the clock and the computers wait."""

    present: bool
    # Multiplies every wait.
    tempo: float = 1


# The host replies to each of these, whatever it makes of it.
Act = Play | Build | Answer | AskForHelp | ChangeWay | LeaveWay | Undo | Redo | SkipToEnd | WindTo
Command = Act | CaughtUp | Attend | KnownFacts
