"""Commands and news as JSON. Reading builds only plain records, from a fixed list of modules."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache
from itertools import chain
from typing import Any

import attrs

from cardtable.engine.game import AnyGame
from cardtable.play.commands import Command
from cardtable.play.validation import fits, vetted

_SHARED = (
    "cardtable.engine.",
    "cardtable.coach.",
    "cardtable.bots.bot.",
    "cardtable.games.",
    "cardtable.words.",
    *(f"cardtable.play.{name}." for name in ("commands", "news", "hint", "players", "seating")),
)
_IN_COMMANDS = ("cardtable.play.commands.", "cardtable.engine.moves.", "cardtable.engine.cards.")
LONGEST_COMMAND = 4096
_MOST_REMEMBERED = 2000
_SCALARS = {int, str, float, bool, type(None)}
_scalar = json.JSONEncoder(allow_nan=False).encode


@cache
def _form_of(kind: type) -> tuple[str, Callable[[Any], Iterable[object]]]:
    """A value is written as a list: its kind's tag, and then its parts."""
    tag = _scalar(f"{kind.__module__}.{kind.__name__}".removeprefix("builtins."))
    if issubclass(kind, Mapping):
        return '"map"', lambda value: chain.from_iterable(value.items())
    if issubclass(kind, Enum):
        return tag, lambda value: (value.value,)
    if attrs.has(kind):
        names = [each.name for each in attrs.fields(kind)]
        return tag, lambda value: [getattr(value, name) for name in names]
    if issubclass(kind, tuple | list | frozenset):
        return tag, iter
    raise TypeError(f"{tag} is not plain data")


class Records:
    """Plain data, with the records of the modules whose names begin with one of `allowed`."""

    def __init__(self, allowed: tuple[str, ...], game: AnyGame | None = None) -> None:
        self._allowed, self._game = allowed, game
        self._makers: dict[str, Callable[[list[Any]], object]] = {
            "map": lambda parts: dict(zip(parts[::2], parts[1::2], strict=True)),
            "tuple": tuple,
            "list": tuple,
            "frozenset": frozenset,
        }
        if game:
            self._makers["game"] = lambda _: game

    def write(self, message: object) -> str:
        kind = type(message)
        if kind is int:
            return str(message)
        if message is None:
            return "null"
        if kind is bool:
            return "true" if message else "false"
        return _scalar(message) if kind is str or kind is float else self._listed(message)

    def read(self, text: str | bytes, shape: object = object) -> Any:
        """Raises ValueError unless it has that type, down to each field of each record."""
        try:
            message = self._built(json.loads(text))
            if fits(message, shape):
                return message
        except (TypeError, KeyError, AttributeError, RecursionError) as error:
            raise ValueError(f"not a message: {error!r}") from None
        raise ValueError("a field has the wrong type")

    def _listed(self, value: Any) -> str:
        if value is self._game:
            return '["game"]'
        kind: type = type(value)
        tag, parts_of = _form_of(kind)
        return f"[{','.join([tag, *map(self.write, parts_of(value))])}]"

    def _built(self, value: object) -> Any:
        if type(value) is dict:
            raise ValueError("an object has no tag")
        if type(value) is not list:
            return value
        tag, *written = value
        if tag not in self._makers:
            self._makers[tag] = self._maker_of(tag)
        parts = [each if type(each) in _SCALARS else self._built(each) for each in written]
        return self._makers[tag](parts)

    def _maker_of(self, tag: str) -> Callable[[list[Any]], object]:
        """No other module is even looked into, since some load more when they are asked."""
        module, _, name = tag.rpartition(".")
        kind: Any = tag.startswith(self._allowed) and getattr(sys.modules[module], name)
        if isinstance(kind, type) and f"{kind.__module__}.".startswith(self._allowed):
            make: Callable[..., object] = kind
            if attrs.has(kind):
                names = [each.alias for each in attrs.fields(kind)]
                return lambda parts: make(**dict(zip(names, parts, strict=True)))
            if issubclass(kind, Enum | tuple):
                return lambda parts: make(*parts)
        raise ValueError(f"{tag} is not plain data")


class Wire(Records):
    """For one game, whose rules both ends already have."""

    def __init__(self, game: AnyGame) -> None:
        own = type(game).__module__.removesuffix(".rules") + "."
        super().__init__((*_SHARED, own), game)
        self.game, self._commands = game, Records((*_IN_COMMANDS, own))
        # By id. Each value is held too, so that no other can be given its id.
        self._written: dict[int, tuple[object, str]] = {}

    def _listed(self, value: object) -> str:
        """A record never changes, and most of a scene is in the last one, and in others'."""
        if known := self._written.get(id(value)):
            return known[1]
        if len(self._written) > _MOST_REMEMBERED:
            self._written.clear()
        text = super()._listed(value)
        if not isinstance(value, list | dict):
            self._written[id(value)] = value, text
        return text

    def read_command(self, text: str) -> Command:
        """From a table that is not trusted. Raises ValueError for what no table would send."""
        if len(text) > LONGEST_COMMAND:
            raise ValueError("the command is too long")
        return vetted(self._commands.read(text, Command), self.game)
