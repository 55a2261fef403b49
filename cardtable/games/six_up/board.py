"""Defines Six Up's cells, and the options that give the board its shape."""

import re
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from attrs import frozen

from cardtable.engine.options import Option, Options
from cardtable.engine.zones import EVERYBODY, Zone
from cardtable.words import Msg, Problem, msg, nmsg, quote

ROWS = range(2, 6)
COLUMNS = range(2, 9)
FEWEST_CELLS = 4


class Cell(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    @property
    def spoken(self) -> str:
        return str(self)

    @property
    def in_words(self) -> Msg:
        """For a screen reader. Children are never given a cell's name."""
        return msg("row {row}, column {column}", row=self.row + 1, column=self.column + 1)

    @property
    def zone(self) -> Zone:
        """The cards laid on this cell. The last is on top."""
        return Zone("cell", self.row * COLUMNS[-1] + self.column, EVERYBODY)


def parse_cell(text: str) -> Cell:
    if not re.fullmatch("[a-z][1-9]", text):
        raise Problem(msg('"{text}" is not a cell. Cells are named like "a1".', text=quote(text)))
    return Cell(int(text[1]) - 1, ord(text[0]) - ord("a"))


def grid_size(grid: str) -> tuple[int, int]:
    rows, columns = grid.split("x")
    return int(rows), int(columns)


def grid_cells(grid: str) -> list[Cell]:
    rows, columns = grid_size(grid)
    return [Cell(row, column) for row in range(rows) for column in range(columns)]


@frozen(kw_only=True)
class Grid(Option):
    offers: tuple[str, ...]

    def check(self, value: object, others: Options) -> str:
        grid = value.strip().lower() if isinstance(value, str) else ""
        if re.fullmatch("[0-9]x[0-9]", grid):
            rows, columns = grid_size(grid)
            if rows in ROWS and columns in COLUMNS:
                return grid
        message = msg('The option "{key}" must be rows x columns, from 2x2 to 5x8, not {value}.')
        raise self.refuse(message, value)

    def describe(self, value: str) -> str:
        return value.replace("x", " × ")

    def lab_values(self, options: Options) -> Sequence[tuple[str, str]]:
        grids = sorted(self.offers, key=lambda grid: len(grid_cells(grid)))
        return [(grid, self.describe(grid)) for grid in grids]

    @property
    def is_a_scale(self) -> bool:
        return True


@frozen(kw_only=True)
class Holes(Option):
    dependent: ClassVar[bool] = True

    def check(self, value: object, others: Options) -> tuple[str, ...]:
        names = [str(cell) for cell in grid_cells(others["grid"])]
        if not isinstance(value, list | tuple):
            message = msg('The option "{key}" must be a list of cells, like ["a1"], not {value}.')
            raise self.refuse(message, value)
        holes = set()
        for hole in value:
            if not isinstance(hole, str) or hole.strip().lower() not in names:
                message = msg('The option "{key}" names {value}, which is not a cell of the grid.')
                raise self.refuse(message, hole)
            holes.add(hole.strip().lower())
        if len(names) - len(holes) < FEWEST_CELLS:
            raise self.refuse(msg('The option "{key}" must leave at least four cells.'), value)
        return tuple(sorted(holes))

    def describe(self, value: tuple[str, ...]) -> Msg:
        return nmsg("{n} hole", "{n} holes", n=len(value))

    def in_full(self, value: tuple[str, ...]) -> Msg:
        count = self.describe(value)
        return msg("{option}: {value}", option=count, value=value) if value else count
