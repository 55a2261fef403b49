"""Places the pips and shapes of each card, which is 1.0 wide and `CARD_HEIGHT` high."""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cardtable.engine.cards import STANDARD_SUITS, Card

CARD_ASPECT = 5 / 7
CARD_HEIGHT = 1 / CARD_ASPECT
BORDER = 0.076  # how far an Oiler card's patterned border reaches in from the edge
BAR_Y = 0.52  # the blue suit's soroban bar

# An Oiler card's units are as large as it allows, up to a size that still reads as one of several.
_LARGEST_RADIUS = 0.15
_WIDEST_PITCH = 0.4
# A unit's radius, as a share of the distance to its nearest neighbour.
_FULLNESS = 0.455
PIP_RADIUS = 0.105

Point = tuple[float, float]


class Unit(NamedTuple):
    """A pip or a shape. It stays inside the square that reaches `radius` from its centre."""

    x: float
    y: float
    radius: float


class CardArea(NamedTuple):
    x: float
    y: float
    width: float
    height: float


# Corners that no unit enters: a standard card's number, a jack's or queen's letter, and an Oiler
# card's optional digit.
INDEX_BOX = CardArea(0.075, 0.07, 0.56, 0.225)
COURT_BOX = CardArea(0.74, 0.07, 0.185, 0.16)
DIGIT_BOX = CardArea(0.0, 0.0, 0.275, 0.275)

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
    11: [*_EIGHT, (0, -2 / 3), (0, 0), (0, 2 / 3)],
    12: [*_EIGHT, (0, -1), (0, -1 / 3), (0, 1 / 3), (0, 1)],
}
_PITCH_STEP = 0.002
_FACTOR_COLUMNS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2}
_TRIANGLE_ROWS = {3: 2, 6: 3, 10: 4}


@cache
def units(card: Card) -> tuple[Unit, ...]:
    """The card's units, in the order in which a child would count them."""
    if card.value == 0:
        return ()
    if card.suit in STANDARD_SUITS:
        return tuple(Unit(x, y, PIP_RADIUS) for x, y in _pips(card.value))
    return tuple(_ARRANGEMENTS[card.suit](card.value))


def _in_reading_order(pattern: list[Point]) -> list[Point]:
    return sorted(pattern, key=lambda point: (point[1], point[0]))


def _spread(pattern: list[Point], across: float, down: float, y: float = _MIDDLE[1]) -> list[Point]:
    return [(_MIDDLE[0] + dx * across, y + dy * down) for dx, dy in _in_reading_order(pattern)]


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


def _as_large_as_fits(pattern: list[Point]) -> list[Unit]:
    """The pattern in the middle of the card, clear of the border and of the digit."""
    pairs = combinations(pattern, 2)
    nearest = min((max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairs), default=1)

    def placed(steps: int) -> list[Unit]:
        pitch = _WIDEST_PITCH - steps * _PITCH_STEP
        radius, scale = min(_LARGEST_RADIUS, pitch * _FULLNESS), pitch / nearest
        return [Unit(_MIDDLE[0] + x * scale, _MIDDLE[1] + y * scale, radius) for x, y in pattern]

    every = range(int(_WIDEST_PITCH / _PITCH_STEP))
    return placed(bisect_left(every, True, key=lambda steps: all(map(_has_room, placed(steps)))))


def _has_room(unit: Unit) -> bool:
    x, y, radius = unit
    inside = min(x, 1 - x, y, CARD_HEIGHT - y) - radius > BORDER + 0.012
    return inside and (
        x - radius > DIGIT_BOX.width + 0.006 or y - radius > DIGIT_BOX.height + 0.006
    )


def _soroban(value: int) -> list[Unit]:
    if value == 10:
        fives = [(x, y) for x in _centred(2) for y in _centred(5)]
        return [Unit(_MIDDLE[0] + x * 0.226, _MIDDLE[1] + y * 0.226, 0.1) for x, y in fives]
    # A card's beads are all one size, so the row of five limits those below it.
    radius = 0.076 if value >= 5 else min(_LARGEST_RADIUS, 0.35 / value)
    five = _spread(_grid(5, 1), 0.162, 0, BAR_Y - 0.135) if value >= 5 else []
    ones = [(_MIDDLE[0], BAR_Y + 0.04 + radius * (1 + 2.24 * row)) for row in range(value % 5)]
    return [Unit(x, y, radius) for x, y in five + ones]


def _factors(value: int) -> list[Unit]:
    columns = _FACTOR_COLUMNS.get(value, 1)
    return _as_large_as_fits(_grid(columns, value // columns))


def _relations(value: int) -> list[Unit]:
    if rows := _TRIANGLE_ROWS.get(value):
        stack = [(x, y) for row, y in enumerate(_centred(rows)) for x in _centred(row + 1)]
        return _as_large_as_fits(stack)
    pips: list[Point] = [(-1, -1), (1, 1)] if value == 2 else _PIP_PATTERNS[value]
    stretch = 1.5 if value >= 7 else 1
    return _as_large_as_fits([(x, y * stretch) for x, y in _in_reading_order(pips)])


def _polygon(value: int) -> list[Unit]:
    """Clockwise from the top, standing on a flat side."""
    if value <= 2:
        return _as_large_as_fits(_grid(value, 1))
    step = math.tau / value
    start = 0 if value % 2 else -step / 2
    angles = (start + corner * step for corner in range(value))
    return _as_large_as_fits([(math.sin(angle), -math.cos(angle)) for angle in angles])


_ARRANGEMENTS: dict[str, Callable[[int], list[Unit]]] = {
    "b": _soroban,
    "y": _factors,
    "p": _relations,
    "r": _polygon,
}
