"""Loads a game's table, coach and other parts from beside its `rules.py`, on first use."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

P = TypeVar("P", bound=type)


def part_of(game: type, file: str, base: P) -> P:
    """The kind of `base` that is defined in `file` of the game's folder.

    A game with no such file has its parent class's part, and in the end `base` itself.
    """
    return _part_of(game, file, base)  # type: ignore[return-value]


@cache
def _part_of(game: type, file: str, base: type) -> type:
    for ancestor in game.__mro__:
        folder, _, name = ancestor.__module__.rpartition(".")
        if folder and name == "rules" and find_spec(f"{folder}.{file}"):
            module = import_module(f"{folder}.{file}")
            classes = (each for each in vars(module).values() if isinstance(each, type))
            own = (each for each in classes if each.__module__ == module.__name__)
            # A private class is a variant, which the public one hands out.
            (part,) = (each for each in own if issubclass(each, base) and each.__name__[0] != "_")
            return part
    return base
