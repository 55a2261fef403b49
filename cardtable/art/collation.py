"""Sorts and searches names as a reader of the current language expects."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cmp_to_key
from typing import TypeVar

from PySide6.QtCore import QCollator, QLocale

from cardtable.words import language

T = TypeVar("T")

# Letters that Unicode does not part into a base and an accent, and every kind of apostrophe.
_PLAINER = str.maketrans("łøđðħı", "loddhi", "'’‘ʼ`´") | {ord("æ"): "ae", ord("œ"): "oe"}  # noqa: RUF001


def searchable(text: str) -> str:
    """Drops capitals, accents and apostrophes, so that "zoe" finds Zoé."""
    parted = unicodedata.normalize("NFKD", text.casefold().translate(_PLAINER))
    return "".join(char for char in parted if not unicodedata.combining(char))


def alphabetical(things: Iterable[T], names: Callable[[T], Sequence[str]]) -> list[T]:
    """Sorted by the first of each thing's `names`, then the next. Class 2 comes before class 10."""
    collator = QCollator(QLocale(language()))
    collator.setNumericMode(True)

    def compare(one: T, other: T) -> int:
        return next(filter(None, map(collator.compare, names(one), names(other))), 0)

    return sorted(things, key=cmp_to_key(compare))
