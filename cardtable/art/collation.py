"""Sorts names in the alphabetical order of the current language."""

from collections.abc import Callable, Iterable, Sequence
from functools import cmp_to_key
from typing import TypeVar

from PySide6.QtCore import QCollator, QLocale

from cardtable.words import language

T = TypeVar("T")


def alphabetical(things: Iterable[T], names: Callable[[T], Sequence[str]]) -> list[T]:
    """Sorted by the first of each thing's `names`, then the next. Class 2 comes before class 10."""
    collator = QCollator(QLocale(language()))
    collator.setNumericMode(True)

    def compare(one: T, other: T) -> int:
        return next(filter(None, map(collator.compare, names(one), names(other))), 0)

    return sorted(things, key=cmp_to_key(compare))
