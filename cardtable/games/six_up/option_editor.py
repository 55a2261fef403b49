"""Edits the size of Six Up's grid, and its holes."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_marker
from cardtable.games.option_editor import OptionEditor
from cardtable.games.six_up.board import (
    COLUMNS,
    FEWEST_CELLS,
    ROWS,
    Holes,
    grid_cells,
    grid_size,
)
from cardtable.stage.looks import Art, Panel, icon
from cardtable.stage.sheet import Sheet
from cardtable.stage.stepper import stepper
from cardtable.words import msg


class ShapeEditor(OptionEditor):
    option = Holes
    title = msg("Tap a cell to make a hole")
    size = (900, 580)

    def fill(self, sheet: Sheet, body: Box) -> None:
        options = self.current().options
        rows, columns = grid_size(options["grid"])
        side, board = body.cut_right(190, 16)
        sheet.put("felt", board, Panel(theme.FELT))
        sheet.unmirrored.append(board)
        places = board.inset(12).packed(rows, columns, 8)
        for cell, box in zip(grid_cells(options["grid"]), places, strict=True):
            hole = str(cell) in options["holes"]
            look = icon("plus", theme.CHALK) if hole else Art(paint_marker)
            sheet.put(f"cell:{cell}", box.centred(26, 26) if hole else box, look)
            name = msg(
                "{place}: {card}",
                place=cell.in_words,
                card=msg("a hole") if hole else msg("a cell"),
            )
            sheet.target(f"cell:{cell}", box, name, partial(self._toggle, str(cell)))
        sizes = (
            (msg("Rows"), {f"{size}x{columns}": str(size) for size in ROWS}),
            (msg("Columns"), {f"{rows}x{size}": str(size) for size in COLUMNS}),
        )
        for at, box in enumerate(side.stack(2, 90, 24)):
            (text, named), (label, control) = sizes[at], box.cut_top(36, 4)
            sheet.label(f"size:{at}:label", label, text, 21, theme.INK)
            now = f"{rows}x{columns}"
            stepper(sheet, f"size:{at}", control, named, now, self._resize, of=text, size=27)

    def _resize(self, grid: str) -> None:
        self.change({"grid": grid})

    def _toggle(self, cell: str) -> None:
        options = self.current().options
        holes = set(options["holes"]) ^ {cell}
        if len(grid_cells(options["grid"])) - len(holes) < FEWEST_CELLS:
            self.tell(msg("Leave at least four cells."))
        else:
            self.change({"holes": sorted(holes)})
