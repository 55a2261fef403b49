"""Prints Six Up's mat and puzzles."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.pdf import CARD_HEIGHT, CARD_WIDTH, MM, Document
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.games.printing import OwnSheet, Printing, paint_own_hand
from cardtable.games.six_up.board import Cell
from cardtable.games.six_up.rules import SixUp
from cardtable.words import Msg, all_of, msg


class SixUpPrinting(Printing):
    game: SixUp
    own_sheet = OwnSheet("mat", msg("Six Up mat"), msg("Real cards fit on it. Print at 100%."))

    def paint_own_sheet(self, pdf: Document, title: Msg | str) -> None:
        """Paints two rows of three cells to a page. Larger grids are taped together."""
        game = self.game
        corners = [(r, c) for r in range(0, game.rows, 2) for c in range(0, game.columns, 3)]
        for page, (top, left) in enumerate(corners, start=1):
            count = msg("{count} of {limit}", count=page, limit=len(corners))
            body = pdf.page(title, count if len(corners) > 1 else game.rules()[1].text)
            pdf.text(
                Box(body.x, 15 * MM, body.w, 34),
                msg("Make {target}", target=game.target),
                26,
                theme.BLUE,
                align="right",
                bold=True,
            )
            block = body.centred(3 * CARD_WIDTH + 12, 2 * CARD_HEIGHT + 6)
            for at, box in enumerate(block.grid(2, 3, 6)):
                if Cell(top + at // 3, left + at % 3) in game.cells:
                    pdf.frame(box, 14, theme.INK)

    def paint_puzzle(self, pdf: Document, box: Box, match: Match) -> None:
        game, table = self.game, paint_own_hand(pdf, box, match)
        tops = game.tops(match.state.zones)
        for cell, place in zip(game.cells, table.packed(game.rows, game.columns, 3), strict=True):
            if cell in tops:
                pdf.card(place, tops[cell])
            else:
                pdf.frame(place, 3)

    def puzzle_answer(self, match: Match, solution: Move) -> Msg:
        game, (card, cell) = self.game, solution.args
        runs = [run for run in game.runs(game.tops(match.state.zones), card, cell) if run.scores]
        text = msg("The {card} in row {row}, column {column}: {sums}")
        sums = [f"{run.written} = {run.total}" for run in runs]
        return text.fill(card=card, row=cell.row + 1, column=cell.column + 1, sums=all_of(sums))
