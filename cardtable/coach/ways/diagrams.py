"""Describes the pictures of the ways as plain data. `table/diagrams/` draws them.

A diagram is how a picture stands at one moment. Each label is a number, `ASKED`, or empty.
"""

from enum import Enum
from typing import NamedTuple

# The label of the number that the child is being asked for.
ASKED = "?"

# Each counter has a number, by which it is followed from one diagram to the next.
CounterIds = tuple[int, ...]


class FrameDiagram(NamedTuple):
    """Counters in ten-frames, and in a dish if they are still to be added or were taken away."""

    frames: tuple[CounterIds, ...]
    # Counters from this one on have the second colour.
    second_from: int
    labels: tuple[str, ...]
    dish: CounterIds | None = None
    dish_label: str = ""
    # Those that the child has counted, in order.
    counted: CounterIds = ()


class RowsDiagram(NamedTuple):
    """Two rows of counters. If they are `signed`, the top row is positive and the other not."""

    top: int
    bottom: int
    labels: tuple[str, str]
    # Until then the bottom row lies in a heap.
    lined_up: bool = True
    # The counters that have no partner are set apart.
    apart: bool = False
    # The row, 0 or 1, that has been taken away.
    taken: int | None = None
    total: str = ""
    signed: bool = False
    # How many pairs of a positive and a negative counter have been made.
    cancelled: int = 0


class FivesDiagram(NamedTuple):
    """Two numbers from 5 to 10, each as a group of five and some ones."""

    left: int
    right: int
    # 0 while each number is whole, 1 once the fives are together, and 2 once the ones are too.
    joined: int
    labels: tuple[str, str]


class LineDiagram(NamedTuple):
    """Hops along an empty number line."""

    # The start, and then where each hop lands.
    stops: tuple[int, ...]
    made: int
    stop_labels: tuple[str, ...]
    hop_labels: tuple[str, ...]
    # The numbers to add, as cards above the line, and the index of each from left to right.
    cards: tuple[int, ...] = ()
    order: tuple[int, ...] = ()


class BarDiagram(NamedTuple):
    """A whole bar above a known part, with the pieces that fill the gap beside that part."""

    whole: int
    part: int
    pieces: tuple[int, ...]
    placed: int
    labels: tuple[str, ...]
    gap_label: str = ""


class RowPlace(Enum):
    """Where some rows of an array are."""

    IN_ARRAY = "in the array"
    # Out of sight, on the rows above them.
    FOLDED = "folded"
    # Beside the array: not yet added, or taken away.
    ASIDE = "aside"
    IN_PILE = "in the pile"


class RowGroup(NamedTuple):
    rows: int
    place: RowPlace = RowPlace.IN_ARRAY
    label: str = ""
    second_colour: bool = False
    # The child is being asked how many rows there are, so the picture must not say.
    rows_asked: bool = False


class ArrayDiagram(NamedTuple):
    """Equal rows of counters."""

    each: int
    groups: tuple[RowGroup, ...]
    # The groups are drawn apart.
    cut: bool = False
    total: str = ""
    # In a division: how many counters are still to be dealt, or None for no pile.
    pile: str | None = None
    # A short last row, for tens and ones.
    ones: int = 0
    # The rows that the child has counted: the index of the first, and how many.
    counted: tuple[int, int] = (0, 0)


class PlatesDiagram(NamedTuple):
    """Empty plates under lids."""

    plates: int
    lifted: int


class FractionDiagram(NamedTuple):
    """Two bars of one length. Each fraction is its top and its bottom."""

    fractions: tuple[tuple[int, int], tuple[int, int]]
    # How many parts of each bar are shaded so far.
    shaded: tuple[int, int]
    # Into how many smaller parts each part is cut.
    cuts: tuple[int, int] = (1, 1)
    half_line: bool = False
    # In how many of the bars the unshaded parts are marked.
    gaps: int = 0


Diagram = (
    FrameDiagram
    | RowsDiagram
    | FivesDiagram
    | LineDiagram
    | BarDiagram
    | ArrayDiagram
    | PlatesDiagram
    | FractionDiagram
)
