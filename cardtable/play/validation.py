"""Checks the ranges of the commands that another laptop sends."""

from attrs import evolve

from cardtable.coach.coach import coach_for
from cardtable.engine.game import AnyGame
from cardtable.engine.moves import Move
from cardtable.engine.options import is_one_line
from cardtable.engine.record import MAX_MOVES
from cardtable.play import commands
from cardtable.play.commands import Command
from cardtable.words import Problem

_LARGEST_ANSWER = 1_000_000
_LONGEST_WORD = 60
_SLOWEST_TEMPO = 10
# A laptop may have been left open at a question for days.
_MOST_SECONDS = 86_400


def vetted(command: Command, game: AnyGame) -> Command:
    """A command of the right types, made fit for a host. Raises ValueError if it cannot be."""
    require(getattr(command, "seat", 0) in game.seats)
    match command:
        case commands.Play(move, _, seconds):
            return evolve(command, move=_reread(move, game), seconds=_duration(seconds))
        case commands.Build(_, move) if move:
            return evolve(command, move=_reread(move, game, partly=True))
        case commands.Answer(_, question, given, seconds):
            words = (question, str(given))
            require(all(len(each) <= _LONGEST_WORD and is_one_line(each) for each in words))
            require(isinstance(given, str) or abs(given) < _LARGEST_ANSWER)
            return evolve(command, seconds=_duration(seconds))
        case commands.Attend(_, tempo):
            require(0 <= tempo <= _SLOWEST_TEMPO)
        case commands.WindTo(moves):
            require(0 <= moves <= MAX_MOVES)
    return command


def _reread(move: Move, game: AnyGame, *, partly: bool = False) -> Move:
    """The game's own reader knows which arguments a verb takes."""
    try:
        read = coach_for(game).read_building(str(move)) if partly else game.parse(str(move))
    except Problem:
        raise ValueError("not a move") from None
    require(read == move and read.seat in game.seats)
    return read


def _duration(seconds: float) -> float:
    require(seconds >= 0)
    return min(seconds, _MOST_SECONDS)


def require(in_range: bool) -> None:
    if not in_range:
        raise ValueError("a field is out of range")
