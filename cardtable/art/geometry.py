"""Where the units of each card go. A card is 1.0 wide and `CARD_HEIGHT` high, y downwards."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cardtable.engine.cards import STANDARD_SUITS, Card

CARD_ASPECT = 5 / 7
CARD_HEIGHT = 1 / CARD_ASPECT
BORDER = 0.076  # how far an Oiler card's patterned border reaches in from the edge
BAR_Y = 0.565  # the blue suit's soroban bar

# The yellow 7 (one column) and the blue 5 (one row) leave no room for a larger unit.
UNIT_RADIUS = 0.073
PIP_RADIUS = 0.105

Point = tuple[float, float]


class Unit(NamedTuple):
    """A pip or a shape. It stays inside the square that reaches `radius` from its centre."""

    x: float
    y: float
    radius: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


# Corners that no unit enters: a standard card's number, and an Oiler card's optional digit.
INDEX_BOX = Box(0.075, 0.07, 0.56, 0.225)
DIGIT_BOX = Box(0.0, 0.0, 0.275, 0.275)

_MIDDLE = (0.5, CARD_HEIGHT / 2)

# The classic playing-card patterns, on a grid from -1 to 1 each way.
_CORNERS = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
_SIX = [*_CORNERS, (-1.0, 0.0), (1.0, 0.0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIP_PATTERNS: dict[int, list[Point]] = {
    1: [(0, 0)],
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}
_FACTOR_COLUMNS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2}
_TRIANGLE_ROWS = {3: 2, 6: 3, 10: 4}


@cache
def units(card: Card) -> tuple[Unit, ...]:
    """The card's units, in the order in which a child would count them."""
    if card.value == 0:
        return ()
    if card.suit in STANDARD_SUITS:
        return tuple(Unit(x, y, PIP_RADIUS) for x, y in _pips(card.value))
    return tuple(Unit(x, y, UNIT_RADIUS) for x, y in _ARRANGEMENTS[card.suit](card.value))


def _spread(pattern: list[Point], across: float, down: float, y: float = _MIDDLE[1]) -> list[Point]:
    in_reading_order = sorted(pattern, key=lambda point: (point[1], point[0]))
    return [(_MIDDLE[0] + dx * across, y + dy * down) for dx, dy in in_reading_order]


def _centred(count: int) -> list[float]:
    return [index - (count - 1) / 2 for index in range(count)]


def _grid(columns: int, rows: int) -> list[Point]:
    return [(x, y) for y in _centred(rows) for x in _centred(columns)]


def _pips(value: int) -> list[Point]:
    # Pips sit low, under the corner number; fewer rows draw in towards the middle.
    if value <= 2:
        return _spread(_PIP_PATTERNS[value], 0, 0.24, 0.76)
    if value <= 6:
        return _spread(_PIP_PATTERNS[value], 0.22, 0.33, 0.81)
    return _spread(_PIP_PATTERNS[value], 0.25, 0.388, 0.828)


def _soroban(value: int) -> list[Point]:
    if value == 10:
        fives = [(x, y) for x in _centred(2) for y in _centred(5)]
        return [(_MIDDLE[0] + x * 0.195, _MIDDLE[1] + y * 0.21) for x, y in fives]
    five = _spread(_grid(5, 1), 0.16, 0, BAR_Y - 0.155) if value >= 5 else []
    return five + [(_MIDDLE[0], BAR_Y + 0.125 + 0.171 * row) for row in range(value % 5)]


def _factors(value: int) -> list[Point]:
    columns = _FACTOR_COLUMNS.get(value, 1)
    pitch = 0.171 if value == 7 else 0.215
    return _spread(_grid(columns, value // columns), pitch, pitch)


def _relations(value: int) -> list[Point]:
    if rows := _TRIANGLE_ROWS.get(value):
        stack = [(x, y) for row, y in enumerate(_centred(rows)) for x in _centred(row + 1)]
        return _spread(stack, 0.205, 0.205 * math.sqrt(3) / 2)
    if value >= 7:
        return _spread(_PIP_PATTERNS[value], 0.21, 0.34)
    die_face: list[Point] = [(-1, -1), (1, 1)] if value == 2 else _PIP_PATTERNS[value]
    return _spread(die_face, 0.19, 0.19)


def _polygon(value: int) -> list[Point]:
    """Clockwise from the top, standing on a flat side."""
    if value <= 2:
        return _spread(_grid(value, 1), 0.44, 0)
    step = math.tau / value
    start = 0 if value % 2 else -step / 2
    radius = 0.315 if value > 6 else 0.29
    angles = (start + corner * step for corner in range(value))
    return [(_MIDDLE[0] + radius * math.sin(a), _MIDDLE[1] - radius * math.cos(a)) for a in angles]


_ARRANGEMENTS: dict[str, Callable[[int], list[Point]]] = {
    "b": _soroban,
    "y": _factors,
    "p": _relations,
    "r": _polygon,
}
