"""Writes and reads a host's commands and news as JSON.

A field with one declared type is written as that type's named fields. Where a field can hold
several types, as a game's facts can, the value is an object whose one key is its tag: the name of
its class. Only plain records from a fixed list of packages are ever built.
"""

import sys
from collections.abc import Mapping
from contextvars import ContextVar
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import attrs

from cardtable.engine.cards import Card, parse_card
from cardtable.engine.game import AnyGame, Game
from cardtable.engine.zones import Zone
from cardtable.play.commands import Command
from cardtable.play.validation import vetted
from cardtable.serialization import Serializer, parse_json, to_json

_IN_COMMANDS = ("cardtable.play.commands.", "cardtable.engine.moves.", "cardtable.engine.cards.")
_IN_NEWS = (
    "cardtable.engine.",
    "cardtable.coach.",
    "cardtable.bots.bot.",
    "cardtable.games.",
    "cardtable.words.",
    *(f"cardtable.play.{name}." for name in ("commands", "news", "hint", "players", "seating")),
)
LONGEST_COMMAND = 4096
_SCALARS = {int, str, float, bool, NoneType}
# The tags of the two collections that JSON lacks.
_MAP, _SET = "map", "set"

# Both ends have the rules, so a game is never sent. This is the one that is being read for.
_game: ContextVar[AnyGame] = ContextVar("game")


def _is_plain(kind: object) -> bool:
    return isinstance(kind, type) and (attrs.has(kind) or issubclass(kind, Enum | tuple))


def _needs_tag(shape: Any) -> bool:
    if get_origin(shape) in (Union, UnionType):
        kinds = set(get_args(shape)) - {NoneType}
        return len(kinds) > 1 and not kinds <= _SCALARS
    return shape in (Any, object) or isinstance(shape, TypeVar)


class _TaggingSerializer(Serializer):
    """Handles the records of the modules whose names begin with one of `packages`."""

    def __init__(self, packages: tuple[str, ...]) -> None:
        super().__init__()
        self._packages = packages
        self._kinds: dict[str, type] = {}
        converter = self.converter
        converter.register_unstructure_hook_func(_needs_tag, self.tagged)
        converter.register_structure_hook_func(_needs_tag, self._untagged)
        converter.register_unstructure_hook_func(_is_game, lambda _: None)
        converter.register_structure_hook_func(_is_game, lambda *_: _game.get())
        converter.register_unstructure_hook_func(lambda e: e is Zone, cache(Zone._asdict))
        self.convert(Card, cache(Card.__str__), parse_card)

    def tagged(self, value: Any) -> Any:
        kind = type(value)
        if kind in _SCALARS:
            return value
        if kind in (tuple, list):
            return [self.tagged(each) for each in value]
        if isinstance(value, Mapping):
            return {_MAP: self.tagged(tuple(value.items()))}
        if kind is frozenset:
            return {_SET: self.tagged(tuple(value))}
        if self._kind_tagged(kind.__name__) is not kind:
            raise TypeError(f"{kind} is not plain data, or shares its name")
        return {kind.__name__: self.to_plain(value)}

    def _untagged(self, data: Any, shape: Any = object) -> Any:
        value: object
        if type(data) is list:
            value = tuple(map(self._untagged, data))
        elif type(data) is not dict:
            value = data
        elif _MAP in data:
            value = dict(self._untagged(data[_MAP]))
        elif _SET in data:
            value = frozenset(self._untagged(data[_SET]))
        else:
            ((tag, fields),) = data.items()
            value = self.converter.structure(fields, self._kind_tagged(tag))
        kinds = tuple(get_origin(each) or each for each in get_args(shape))
        if kinds and not isinstance(value, kinds):
            raise ValueError(f"not a {shape}")
        return value

    def _kind_tagged(self, tag: str) -> Any:
        """Looks only in modules that are loaded, and in the first package that has the name."""
        if tag not in self._kinds:
            for package in self._packages:
                for name, module in list(sys.modules.items()):
                    kind = vars(module).get(tag) if f"{name}.".startswith(package) else None
                    if _is_plain(kind) and kind and kind.__module__ == name:
                        return self._kinds.setdefault(tag, kind)
            raise TypeError(f"{tag} is not plain data")
        return self._kinds[tag]


def _is_game(shape: Any) -> bool:
    return (get_origin(shape) or shape) is Game


@cache
def _serializer_for(kind: type[AnyGame], shared: tuple[str, ...]) -> _TaggingSerializer:
    """A game's records are in its own folder, or in that of a game that it inherits from."""
    parents = kind.__mro__[: kind.__mro__.index(Game)]
    own = (each.__module__.removesuffix(".rules") + "." for each in parents)
    return _TaggingSerializer((*own, *shared))


class Wire:
    """Writes and reads the messages of one game."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def write(self, message: object) -> str:
        return to_json(_serializer_for(type(self.game), _IN_NEWS).tagged(message))

    def read(self, text: str | bytes) -> Any:
        """Raises ValueError unless each field of each record has its declared type."""
        return self._read(text, _IN_NEWS, object)

    def read_command(self, text: str) -> Command:
        """From a table that is not trusted. Raises ValueError for what no table would send."""
        if len(text) > LONGEST_COMMAND:
            raise ValueError("the command is too long")
        return vetted(self._read(text, _IN_COMMANDS, Command), self.game)

    def _read(self, text: str | bytes, shared: tuple[str, ...], shape: object) -> Any:
        _game.set(self.game)
        return _serializer_for(type(self.game), shared).from_plain(parse_json(text), shape)
