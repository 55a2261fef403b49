"""Turns a row of words round for a right-to-left language, where the whole is not mirrored."""

from collections.abc import Sequence
from functools import reduce

from cardtable.art.box import Box
from cardtable.words import is_right_to_left

_OTHER_SIDE = {"left": "right", "right": "left"}


def in_reading_order(boxes: Sequence[Box]) -> list[Box]:
    """Takes boxes laid out for English. For tables and paper: a menu would be turned twice."""
    if not (boxes and is_right_to_left()):
        return list(boxes)
    middle = reduce(Box.union, boxes).cx
    return [box.moved(2 * (middle - box.cx), 0) for box in boxes]


def reading_side(align: str) -> str:
    """Takes the side to which English would be aligned."""
    return _OTHER_SIDE.get(align, align) if is_right_to_left() else align
