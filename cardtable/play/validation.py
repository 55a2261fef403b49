"""Checks the types and ranges of what another laptop sends."""

import re
from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from attrs import evolve, has

from cardtable.coach.coach import coach_for
from cardtable.engine.game import AnyGame
from cardtable.engine.moves import Move
from cardtable.engine.options import is_one_line
from cardtable.engine.record import MAX_MOVES
from cardtable.play import commands
from cardtable.play.commands import Command
from cardtable.words import Problem

_LARGEST = 2**53
_LARGEST_ANSWER = 1_000_000
_LONGEST_WORD = 60
_SLOWEST_TEMPO = 10
# A laptop may have been left open at a question for days.
_MOST_SECONDS = 86_400

_HALF_A_PAIR = re.compile("[\ud800-\udfff]")

_fields_of = cache(get_type_hints)


@cache
def _form_of(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape), get_args(shape)


def fits(value: Any, shape: Any) -> bool:
    """Whether a value is of an annotated type, all the way down."""
    origin, parts = _form_of(shape)
    if shape in (Any, object):
        return True
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in parts)
    if origin is Mapping:
        return type(value) is dict and all(fits(each, tuple[parts]) for each in value.items())  # type: ignore[valid-type]
    if origin is tuple:
        if type(value) is not tuple:
            return False
        shapes = parts[:1] * len(value) if parts[-1] is ... else parts
        return len(value) == len(shapes) and all(map(fits, value, shapes))
    if shape in (int, float):
        return type(value) in (int, shape) and abs(value) <= _LARGEST
    if shape is str:  # JSON can hold half of a surrogate pair, which no database can
        return type(value) is str and (value.isascii() or not _HALF_A_PAIR.search(value))
    if type(value) is not shape:
        return False
    fields = _fields_of(shape) if has(shape) or issubclass(shape, tuple) else {}
    return all(fits(getattr(value, name), each) for name, each in fields.items())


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
